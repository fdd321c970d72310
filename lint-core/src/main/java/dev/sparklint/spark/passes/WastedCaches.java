package dev.sparklint.spark.passes;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Laziness;
import dev.sparklint.source.Step;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.values.Origin;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, at the end of a trace, the caches that saved nothing or were never given back. */
final class WastedCaches {
  private final Caches caches;
  private final Pieces pieces;
  private final List<Action> actions;

  /** {@code actions} are all of the trace's, in order. */
  WastedCaches(Caches caches, Pieces pieces, List<Action> actions) {
    this.caches = caches;
    this.pieces = pieces;
    this.actions = actions;
  }

  List<Laziness.WastedCache> all() {
    return caches.all.stream().map(this::wasteOf).filter(Objects::nonNull).toList();
  }

  private Laziness.@Nullable WastedCache wasteOf(Caches.Cache cache) {
    if (cache.missed != null) {
      Action release = cache.missed.action();
      return new Laziness.WastedCache(
          cache.persist,
          Laziness.Waste.RELEASED_EARLY,
          new Step(release.name(), release.site().place()),
          List.copyOf(cache.missedBy));
    }
    OpenLoops.Loop loop =
        caches.isEverReleased(cache) || cache.piece.plan == null ? null : loopThatPilesUp(cache);
    if (loop != null) {
      return new Laziness.WastedCache(
          cache.persist,
          Laziness.Waste.NEVER_RELEASED,
          new Step(
              loop.kind() == OpenLoops.Kind.BATCHES
                  ? "each batch of the stream"
                  : "each round of the loop",
              loop.place()),
          List.of());
    }
    return cache.used || cache.piece.call() == null || cache.piece.standsForMany()
        ? null
        : bypass(cache);
  }

  /** An equal plan is cached only once, so each round must have one of its own. */
  private OpenLoops.@Nullable Loop loopThatPilesUp(Caches.Cache cache) {
    for (OpenLoops.Lap lap : cache.laps) {
      OpenLoops.Loop loop = lap.loop();
      boolean ownPlan =
          loop.kind() == OpenLoops.Kind.BATCHES
              ? pieces.upstream(cache.piece, any -> true).stream()
                  .anyMatch(piece -> piece.batchOf() != null || pieces.isDStream(piece))
              : loop.kind() == OpenLoops.Kind.ENDLESS
                  && lap.pass() > 1
                  && cache.piece.loops.contains(loop)
                  && caches.all.stream()
                      .anyMatch(
                          other ->
                              other != cache
                                  && other
                                      .persist
                                      .site()
                                      .places()
                                      .equals(cache.persist.site().places()));
      if (ownPlan) {
        return loop;
      }
    }
    return null;
  }

  private boolean isEverCached(Piece piece) {
    return caches.all.stream().anyMatch(cache -> cache.piece == piece);
  }

  private Laziness.@Nullable WastedCache bypass(Caches.Cache cache) {
    Set<Action> later = new HashSet<>(actions.subList(cache.since, actions.size()));
    for (Piece piece :
        pieces.upstream(cache.piece, each -> each == cache.piece || !isEverCached(each))) {
      List<Action> readers = piece.readers.stream().filter(later::contains).toList();
      if (readers.size() > 1 && !isEverCached(piece)) {
        Origin.Call call = piece.call();
        return new Laziness.WastedCache(
            cache.persist,
            Laziness.Waste.BYPASSED,
            call == null
                ? new Step("its input", null)
                : new Step("the result of " + call.name() + "()", call.site().place()),
            readers);
      }
    }
    return null;
  }
}
