package dev.sparklint.spark.passes;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.source.Place;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The actions that have reached each of some things, kept apart for each path through the driver.
 */
final class History<K, N> {
  /** Of more paths than this, the one with the most passes stands for all. */
  private static final int MOST_PATHS = 8;

  /**
   * An action at one point of the trace.
   *
   * @param conditions as in {@link Pass}
   * @param memo set if the code keeps its result
   */
  record Moment(
      Action action,
      List<OpenLoops.Lap> laps,
      Set<Integer> conditions,
      @Nullable List<Place> memo) {
    /** The same, for work that no later round does again. */
    Moment once() {
      return new Moment(action, List.of(), conditions, memo);
    }
  }

  /** Identity compares them, as the lists may be long. */
  static final class Entry<N> {
    final Moment moment;
    final Pass.Extent extent;
    final N note;
    private final int times;
    private final @Nullable Entry<N> earlier;
    private final long weight;

    private Entry(
        Moment moment, Pass.Extent extent, int times, N note, @Nullable Entry<N> earlier) {
      this.moment = moment;
      this.extent = extent;
      this.times = times;
      this.note = note;
      this.earlier = earlier;
      this.weight =
          (earlier == null ? 0 : earlier.weight) + (extent == Pass.Extent.ALL ? 1_000L * times : 1);
    }

    /** This one and those before it on its path, in order. */
    List<Entry<N>> path() {
      List<Entry<N>> path = new ArrayList<>();
      for (Entry<N> each = this; each != null; each = each.earlier) {
        path.add(each);
      }
      Collections.reverse(path);
      return path;
    }
  }

  private final Store store;
  private final Map<K, Cell> cells = new HashMap<>();
  private final Map<K, Entry<N>> fullest = new LinkedHashMap<>();

  History(Store store) {
    this.store = store;
  }

  /** Gives the fullest path that ends in the new entry. */
  List<Entry<N>> add(K key, Moment moment, Pass.Extent extent, int times, N note) {
    Cell cell = cells.computeIfAbsent(key, any -> Cell.ofNote());
    Value before = Objects.requireNonNull(cell.value());
    Value after =
        extended(
            before,
            earlier -> new Entry<>(moment, extent, times, note, earlier),
            new IdentityHashMap<>());
    Entry<N> best = fullestOf(after);
    store.set(cell, after.options().size() > MOST_PATHS ? Literal.of(best) : after);
    fullest.merge(key, best, (old, fresh) -> fresh.weight > old.weight ? fresh : old);
    return best.path();
  }

  /** For each key, its fullest path. */
  void forEach(BiConsumer<K, List<Entry<N>>> action) {
    fullest.forEach((key, last) -> action.accept(key, last.path()));
  }

  List<Entry<N>> of(K key) {
    return fullest.containsKey(key) ? fullest.get(key).path() : List.of();
  }

  private Value extended(
      Value paths,
      Function<@Nullable Entry<N>, Entry<N>> extend,
      IdentityHashMap<Value, Value> done) {
    Value known = done.get(paths);
    if (known == null) {
      Value possible = Either.refined(paths);
      known =
          possible instanceof Either either
              ? Either.of(
                  either.condition(),
                  extended(either.whenTrue(), extend, done),
                  extended(either.whenFalse(), extend, done))
              : Literal.of(extend.apply(entriesOf(possible).stream().findFirst().orElse(null)));
      done.put(paths, known);
    }
    return known;
  }

  private Entry<N> fullestOf(Value paths) {
    return entriesOf(paths).stream()
        .max(Comparator.comparingLong(entry -> entry.weight))
        .orElseThrow();
  }

  @SuppressWarnings("unchecked") // Only this history writes its cells.
  private List<Entry<N>> entriesOf(Value paths) {
    return Cell.notes(paths, Entry.class).stream().map(entry -> (Entry<N>) entry).toList();
  }

  /** Joins the passes of each loop. {@code madeIn} are the loops in which the work was set up. */
  static <N> Passes passesOf(List<Entry<N>> path, List<OpenLoops.Loop> madeIn) {
    Map<List<Object>, List<Entry<N>>> byCall = new LinkedHashMap<>();
    for (Entry<N> entry : path) {
      Action action = entry.moment.action();
      byCall
          .computeIfAbsent(
              List.of(
                  action.name(),
                  Objects.requireNonNullElseGet(entry.moment.memo(), action.site()::places),
                  entry.extent),
              key -> new ArrayList<>())
          .add(entry);
    }
    return new Passes(byCall.values().stream().map(same -> passOf(same, madeIn)).toList());
  }

  private static <N> Pass passOf(List<Entry<N>> same, List<OpenLoops.Loop> madeIn) {
    Entry<N> first = same.get(0);
    if (first.moment.memo() != null) {
      return new Pass(
          first.moment.action(), first.extent, first.times, null, true, first.moment.conditions());
    }
    List<OpenLoops.Lap> laps = first.moment.laps();
    long times =
        same.stream()
            .filter(entry -> numbersOf(entry).equals(numbersOf(first)))
            .mapToLong(entry -> entry.times)
            .sum();
    Place open = null;
    boolean everyRound = true;
    for (int i = 0; i < laps.size(); i++) {
      OpenLoops.Lap lap = laps.get(i);
      int depth = i;
      if (same.stream()
          .map(History::numbersOf)
          .anyMatch(
              numbers ->
                  depth < numbers.size()
                      && numbers.get(depth) != lap.pass()
                      && numbers.subList(0, depth).equals(numbersOf(first).subList(0, depth)))) {
        Integer trips = lap.loop().trips();
        if (trips != null && lap.always() && lap.pass() == 1 && !madeIn.contains(lap.loop())) {
          // The first round may do more than the others, as when each builds on the last.
          long later = same.stream().mapToLong(entry -> entry.times).min().orElseThrow();
          long rounds = Math.min(Integer.MAX_VALUE, (trips - 1) * (times * later / first.times));
          times = Math.min(Integer.MAX_VALUE, times + rounds);
        } else {
          open = lap.loop().place();
          everyRound = lap.always();
        }
      }
    }
    return new Pass(
        first.moment.action(),
        first.extent,
        (int) Math.min(Integer.MAX_VALUE, times),
        open,
        everyRound,
        first.moment.conditions());
  }

  private static List<Integer> numbersOf(Entry<?> entry) {
    return entry.moment.laps().stream().map(OpenLoops.Lap::pass).toList();
  }
}
