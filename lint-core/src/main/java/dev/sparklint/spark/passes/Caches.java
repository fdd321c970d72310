package dev.sparklint.spark.passes;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Action;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Store;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is cached at each point of a trace, and what becomes of each cache. */
final class Caches {
  /** One call of {@code persist}, as far as it lasts. */
  static final class Cache {
    final Action persist;
    final Piece piece;
    final List<OpenLoops.Lap> laps;
    final boolean holdsObjects;

    /** How many actions had been traced before it. */
    final int since;

    private final Cell filled = Cell.ofNote();
    boolean used;

    /** The release that came before any use, once something has missed the cache. */
    @Nullable Release missed;

    final List<Action> missedBy = new ArrayList<>(0);

    private Cache(
        Action persist, Piece piece, List<OpenLoops.Lap> laps, boolean holdsObjects, int since) {
      this.persist = persist;
      this.piece = piece;
      this.laps = laps;
      this.holdsObjects = holdsObjects;
      this.since = since;
    }

    boolean isFilled() {
      return Piece.isSet(filled);
    }

    /** Stands for a read of the cache among the work of an action. */
    Stage.Work reading() {
      return new Stage.Work(piece, new Step(persist.name(), persist.site().place()), null, true);
    }
  }

  /** A release of a cache that nothing had used. */
  record Release(Cache cache, Action action) {}

  final List<Cache> all = new ArrayList<>();

  private final Store store;
  private final OpenLoops loops;
  private final Pieces pieces;
  private final Forms forms;
  private final Map<Object, Cell> cells = new LinkedHashMap<>();
  private final Set<Place> released = new HashSet<>();

  private boolean releasesUnknown;

  Caches(Tracer tracer, Pieces pieces, Forms forms) {
    this.store = tracer.store();
    this.loops = tracer.openLoops();
    this.pieces = pieces;
    this.forms = forms;
  }

  /** Spark finds a Dataset's cache by its plan, and an RDD's by its identity. */
  private Object keyOf(Piece piece) {
    Origin.Call call = piece.call();
    if (piece.plan != null && piece.plan.isItsInput()) {
      return keyOf(pieces.of(piece.plan.inputs().get(0)));
    } else if (piece.plan != null
        && call != null
        && call.is(Tag.SAME_DATA)
        && call.receiver() != null) {
      return keyOf(pieces.of(call.receiver()));
    }
    return piece.plan != null && piece.maker != null ? forms.of(piece.maker) : piece;
  }

  /** The cache that may hold the piece on this path. */
  @Nullable Cache serving(Piece piece) {
    return cells.isEmpty() ? null : notes(piece, Cache.class).stream().findFirst().orElse(null);
  }

  private <T> List<T> notes(Piece piece, Class<T> kind) {
    Cell cell = cells.get(keyOf(piece));
    return cell == null ? List.of() : cell.onThisPath(kind);
  }

  /** {@code targets} are all that the call's receiver may be. */
  Cache persist(List<Piece> targets, Action persist, boolean holdsObjects, int actions) {
    Cache cache =
        new Cache(persist, targets.get(0), loops.at(persist.site()), holdsObjects, actions);
    boolean fresh = false;
    for (Piece piece : targets) {
      Cache earlier = serving(piece);
      fresh |= earlier == null;
      store.set(
          cells.computeIfAbsent(keyOf(piece), key -> Cell.ofNote()),
          Literal.of(earlier == null ? cache : earlier));
      if (piece.plan != null && piece.plan.mayBeItsInput()) {
        mayPersist(pieces.of(piece.plan.inputs().get(0)), persist.site());
      }
    }
    if (fresh) {
      all.add(cache);
    }
    return cache;
  }

  /** Code that is out of sight may cache the piece. */
  void mayPersist(Piece piece, Site site) {
    Cell cell = cells.computeIfAbsent(keyOf(piece), key -> Cell.ofNote());
    if (serving(piece) == null) {
      store.set(
          cell, Literal.of(new Cache(new Action("a cache", site), piece, List.of(), false, 0)));
    }
  }

  void release(List<Piece> targets, Action release) {
    for (Piece piece : targets) {
      List<Cache> held = notes(piece, Cache.class);
      held.forEach(cache -> released.add(cache.persist.site().place()));
      // Of several, each may be the one that stays.
      if (!held.isEmpty() && targets.size() == 1) {
        store.set(
            Objects.requireNonNull(cells.get(keyOf(piece))),
            isEarly(held, release) ? Literal.of(new Release(held.get(0), release)) : Literal.NULL);
      }
    }
    releasesUnknown |= targets.stream().anyMatch(Piece::mayBeAny);
  }

  private static boolean isEarly(List<Cache> held, Action release) {
    Site site = release.site();
    return held.stream().noneMatch(cache -> cache.used)
        && !site.is(Circumstance.DEFERRED)
        && (!site.is(Circumstance.CONDITIONAL)
            || held.get(0).persist.site().is(Circumstance.CONDITIONAL))
        && !site.is(Circumstance.RECOVERING);
  }

  private void releaseAny() {
    all.forEach(cache -> released.add(cache.persist.site().place()));
  }

  void releaseDatasets() {
    releaseAny();
    cells.forEach(
        (key, cell) -> {
          if (cell.onThisPath(Cache.class).stream().anyMatch(cache -> cache.piece.plan != null)) {
            store.set(cell, Literal.NULL);
          }
        });
  }

  void forgetReleases() {
    cells.values().stream()
        .filter(cell -> cell.onThisPath(Cache.class).isEmpty())
        .forEach(cell -> store.set(cell, Literal.NULL));
  }

  boolean isEverReleased(Cache cache) {
    return releasesUnknown || released.contains(cache.persist.site().place());
  }

  /** Code that is out of sight may use or release any cache. */
  void lostSight() {
    all.forEach(cache -> cache.used = true);
    releaseAny();
  }

  /** Something may compute the piece; {@code action} is null where it is out of sight. */
  void reached(Piece piece, @Nullable Action action) {
    if (cells.isEmpty()) {
      return;
    }
    for (Release release : notes(piece, Release.class)) {
      release.cache().missed = release;
      Optional.ofNullable(action).ifPresent(release.cache().missedBy::add);
    }
    for (Cache cache : notes(piece, Cache.class)) {
      cache.used = true;
      if (action != null) {
        store.set(cache.filled, Literal.of(true));
      }
    }
  }
}
