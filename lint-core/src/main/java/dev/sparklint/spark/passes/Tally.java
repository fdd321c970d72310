package dev.sparklint.spark.passes;

import dev.sparklint.facts.Pass;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * How often one action surely does each piece of work. What lies behind a shuffle or a cache counts
 * once, however many routes lead there.
 */
final class Tally {
  static final Tally EMPTY = new Tally(Map.of());

  private static final Object DIRECT = new Object();
  private static final int MOST = 1_000_000;

  record Share(Stage.Work work, Pass.Extent extent) {}

  /** For each share, its counts by what they lie behind. */
  private final Map<Share, Map<Object, Integer>> counts;

  private Tally(Map<Share, Map<Object, Integer>> counts) {
    this.counts = counts;
  }

  static Tally of(Map<Stage.Work, Pass.Extent> works) {
    Map<Share, Map<Object, Integer>> counts = new LinkedHashMap<>();
    works.forEach((work, extent) -> counts.put(new Share(work, extent), Map.of(DIRECT, 1)));
    return new Tally(counts);
  }

  void forEach(BiConsumer<Share, Integer> action) {
    counts.forEach((share, routes) -> action.accept(share, total(routes)));
  }

  Tally plus(Tally other) {
    if (counts.isEmpty() || other.counts.isEmpty()) {
      return counts.isEmpty() ? other : this;
    }
    Map<Share, Map<Object, Integer>> sum = new LinkedHashMap<>(counts);
    other.counts.forEach((share, routes) -> sum.merge(share, routes, Tally::together));
    return new Tally(sum);
  }

  /** What is done whichever of the two runs. */
  Tally or(Tally other) {
    Map<Share, Map<Object, Integer>> least = new LinkedHashMap<>();
    counts.forEach(
        (share, routes) ->
            Optional.ofNullable(other.counts.get(share))
                .ifPresent(
                    others -> least.put(share, total(others) < total(routes) ? others : routes)));
    return new Tally(least);
  }

  Tally behind(Object keeper) {
    Map<Share, Map<Object, Integer>> kept = new LinkedHashMap<>(counts);
    kept.replaceAll(
        (share, routes) -> {
          Map<Object, Integer> moved = new HashMap<>(routes);
          Optional.ofNullable(moved.remove(DIRECT))
              .ifPresent(direct -> moved.merge(keeper, direct, Math::max));
          return moved;
        });
    return new Tally(kept);
  }

  private static Map<Object, Integer> together(
      Map<Object, Integer> first, Map<Object, Integer> second) {
    Map<Object, Integer> both = new HashMap<>(first);
    second.forEach(
        (keeper, count) ->
            both.merge(
                keeper, count, keeper == DIRECT ? (a, b) -> Math.min(MOST, a + b) : Math::max));
    return both;
  }

  private static int total(Map<Object, Integer> routes) {
    return routes.values().stream().mapToInt(count -> count).sum();
  }
}
