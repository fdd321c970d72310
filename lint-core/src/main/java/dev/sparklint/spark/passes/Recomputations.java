package dev.sparklint.spark.passes;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Laziness;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.source.Step;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Store;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts the passes over each piece of work, and finds where one cache would end them. */
final class Recomputations {
  /** {@code resets} is how often an accumulator had been reset by then. */
  private record Route(Computation computation, int resets) {}

  private final Lineage lineage;
  private final Pieces pieces;
  private final History<Stage.Work, Route> history;
  private final Map<List<Computation>, Map<Piece, Optional<Piece>>> holders = new HashMap<>();
  private int resets;

  Recomputations(Store store, Lineage lineage, Pieces pieces) {
    this.history = new History<>(store);
    this.lineage = lineage;
    this.pieces = pieces;
  }

  void accumulatorReset() {
    resets++;
  }

  void add(Tally tally, Computation computation, History.Moment moment) {
    Set<Piece> lastTime = computation.behindCarriedShuffles();
    tally.forEach(
        (share, times) -> {
          Stage.Work work = share.work();
          if (!work.piece().standsForMany()) {
            List<History.Entry<Route>> path =
                history.add(
                    work,
                    lastTime.contains(work.piece()) ? moment.once() : moment,
                    share.extent(),
                    times,
                    new Route(computation, resets));
            if (work.task() != null) {
              boolean withoutReset =
                  times > 1
                      || (path.size() > 1 && path.get(path.size() - 2).note.resets() == resets);
              lineage
                  .usage(work.task())
                  .ran(History.passesOf(path, work.piece().loops), withoutReset);
            }
          }
        });
  }

  Passes passesOver(Stage.Work work) {
    return History.passesOf(history.of(work), work.piece().loops);
  }

  List<Laziness.Recomputation> all() {
    Map<Piece, Repeat> byHolder = new LinkedHashMap<>();
    history.forEach(
        (work, path) -> {
          Passes passes = History.passesOf(path, work.piece().loops).inFull().together();
          List<History.Entry<Route>> full =
              path.stream().filter(entry -> entry.extent == Pass.Extent.ALL).toList();
          Piece holder =
              work.readsCache() || !passes.repeats()
                  ? null
                  : holderOf(
                      work.piece(), full.stream().map(entry -> entry.note.computation()).toList());
          if (holder != null) {
            // Work comes in the order of its lineage, so the later of two is nearer to the holder.
            byHolder.merge(
                holder,
                new Repeat(
                    holder,
                    work,
                    passes,
                    full.get(0).moment,
                    full.get(full.size() - 1).note.computation()),
                (earlier, later) ->
                    earlier.passes().count() > later.passes().count() ? earlier : later);
          }
        });
    return Repeat.fewestOf(List.copyOf(byHolder.values())).stream()
        .map(this::describe)
        .filter(Objects::nonNull)
        .toList();
  }

  private Laziness.@Nullable Recomputation describe(Repeat repeat) {
    Piece holder = repeat.holder();
    History.Moment first = repeat.first();
    OpenLoops.Loop batches =
        first.laps().stream()
            .map(OpenLoops.Lap::loop)
            .filter(loop -> loop.kind() == OpenLoops.Kind.BATCHES)
            .findFirst()
            .orElse(null);
    Origin.Call call = holder.call();
    if (holder.view != null) {
      return new Laziness.Recomputation(
          holder.view.step(),
          holder.view.site(),
          repeat.work().step(),
          Laziness.Data.VIEW,
          repeat.passes(),
          repeat.isCostly(any -> true));
    } else if (call == null) {
      return batches == null
          ? null
          : new Laziness.Recomputation(
              new Step("foreachBatch()", batches.place()),
              first.action().site(),
              repeat.work().step(),
              Laziness.Data.BATCH,
              repeat.passes(),
              repeat.isCostly(any -> true));
    }
    boolean ofBatch =
        pieces.isDStream(holder) || (batches != null && holder.loops.contains(batches));
    return new Laziness.Recomputation(
        new Step(call.name() + "()", call.site().place()),
        call.site(),
        repeat.work().step(),
        ofBatch
            ? Laziness.Data.BATCH
            : holder.plan == null ? Laziness.Data.RDD : Laziness.Data.DATASET,
        repeat.passes(),
        repeat.isCostly(any -> true));
  }

  /** The last piece that can be cached among those that every route from this one goes through. */
  private @Nullable Piece holderOf(Piece piece, List<Computation> routes) {
    Map<Piece, Optional<Piece>> known = holders.computeIfAbsent(routes, key -> new HashMap<>());
    Optional<Piece> holder = known.get(piece);
    if (holder == null) {
      Set<Piece> next = new HashSet<>();
      routes.forEach(route -> next.addAll(route.consumers.getOrDefault(piece, Set.of())));
      boolean goesOn =
          next.size() == 1
              && routes.stream()
                  .noneMatch(route -> route.root == piece || route.forks.contains(piece));
      holder =
          Optional.ofNullable(goesOn ? holderOf(next.iterator().next(), routes) : null)
              .or(() -> Optional.of(piece).filter(this::canBeCached));
      known.put(piece, holder);
    }
    return holder.orElse(null);
  }

  private boolean canBeCached(Piece piece) {
    Origin.Call call = piece.call();
    return piece.batchOf() != null
        || (piece.view != null && !piece.isStream())
        || (call != null
            && !call.is(Tag.CONVERTS)
            && (piece.plan == null ? pieces.isRdd(piece) : !piece.isStream()));
  }
}
