package dev.sparklint.spark.plan;

import dev.sparklint.facts.Shuffle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plans the two sides of a join whose keys are known, and the shuffle of each. */
final class JoinShuffle {
  private static final List<Boolean> SIDES = List.of(true, false);

  private final List<Plan> inputs;
  private final Join.Type type;
  private final boolean inner;
  private final JoinKeys keys;
  private final Where where;
  private final Planner planner;

  /** {@code inner} also holds for an outer join that a filter has made an inner one. */
  JoinShuffle(
      List<Plan> inputs,
      Join.Type type,
      boolean inner,
      JoinKeys keys,
      Where where,
      Planner planner) {
    this.inputs = inputs;
    this.type = type;
    this.inner = inner;
    this.keys = keys;
    this.where = where;
    this.planner = planner;
  }

  /** {@code below} is what both sides are asked for. */
  Layout run(Demand demand, Demand below) {
    boolean shuffles = !keys.of(true).isEmpty() && inputs.stream().noneMatch(Join::isBroadcast);
    List<Layout> layouts =
        SIDES.stream()
            .map(
                onLeft ->
                    planner.run(
                        side(onLeft),
                        demandOn(onLeft, demand, below.withIf(shuffles, Demand.Sign.JOINED))))
            .toList();
    if (inputs.stream().anyMatch(Join::isHintedAway) && !keys.of(true).isEmpty()) {
      Layout streamed = layouts.get(Join.isHintedAway(side(false)) ? 0 : 1);
      return type.onlyFilters() ? streamed.doing(null) : streamed;
    }
    Layout before = layouts.get(0).or(layouts.get(1));
    Set<Set<Integer>> clusters = new HashSet<>();
    for (boolean onLeft : keys.of(true).isEmpty() ? List.<Boolean>of() : SIDES) {
      Set<Integer> by =
          shuffles
              ? shuffle(onLeft, layouts, demand)
              : planner.identities.ofKeys(side(onLeft).resolveAll(keys.of(onLeft)));
      if (inner || (type != Join.Type.FULL && onLeft == (type != Join.Type.RIGHT))) {
        clusters.add(by);
      }
    }
    if (shuffles && !type.onlyFilters() && !layouts.stream().allMatch(Layout::isSingle)) {
      return new Layout(clusters, false, List.of(), where.step());
    }
    // A side may be broadcast, and a join that only filters may have run before the left side's own
    // shuffle.
    boolean works =
        (shuffles ? !type.onlyFilters() : inner) && inputs.stream().noneMatch(Join::isBroadcast);
    Set<Set<Integer>> kept = type.onlyFilters() ? layouts.get(0).clusters() : before.clusters();
    return new Layout(
        Demand.plus(clusters, kept), before.ranged(), List.of(), works ? where.step() : null);
  }

  private Demand demandOn(boolean onLeft, Demand demand, Demand below) {
    // Spark moves a join that only filters as far down as it can.
    Demand side = below;
    if (onLeft && type.onlyFilters()) {
      Set<Integer> by = planner.identities.ofKeys(side(true).resolveAll(keys.of(true)));
      side =
          below
              .nextTo(demand)
              .withWindows(Demand.plus(demand.windows(), by.isEmpty() ? Set.of() : Set.of(by)));
    }
    for (Expr key :
        dropsNulls(onLeft) ? side(onLeft).resolveAll(keys.of(onLeft)) : List.<Expr>of()) {
      side = side.testing(Tests.subjectsOfNotNull(key, planner.identities));
    }
    boolean passesLimit =
        keys.of(true).isEmpty() || (type != Join.Type.FULL && type.keepsUnmatched(onLeft));
    return side.withIf(passesLimit && demand.has(Demand.Sign.FIRST_ROWS), Demand.Sign.FIRST_ROWS);
  }

  /** Adds the side's shuffle unless its rows lie right already, and gives its keys. */
  private Set<Integer> shuffle(boolean onLeft, List<Layout> layouts, Demand demand) {
    boolean hinted = inputs.stream().anyMatch(side -> side.joinHint() != null);
    Exchange exchange =
        Exchange.of(
            where,
            hinted ? Shuffle.Kind.JOIN : Shuffle.Kind.UNHINTED_JOIN,
            side(onLeft),
            keys.of(onLeft));
    Set<Integer> by = planner.identities.ofKeys(exchange.keys());
    boolean inPlace =
        layouts.stream().allMatch(Layout::isSingle)
            || layouts.get(onLeft ? 0 : 1).clusters().contains(by)
            || (type.onlyFilters() && planner.hasShuffledBy(by, where));
    // A side that lies right sets the number of partitions for the other.
    boolean counted =
        layouts.stream().allMatch(layout -> layout.clusters().isEmpty() || layout.isSingle());
    if (!inPlace) {
      planner.add(
          exchange
              .into(counted ? Exchange.Count.CONFIGURED : Exchange.Count.UNKNOWN)
              .sparing(dropsNulls(onLeft) ? Exchange.Spared.NULLS : Exchange.Spared.NOTHING),
          side(onLeft),
          demand);
    }
    return by;
  }

  private boolean dropsNulls(boolean onLeft) {
    return !keys.matchNulls() && (inner || !type.keepsUnmatched(onLeft));
  }

  private Plan side(boolean onLeft) {
    return inputs.get(onLeft ? 0 : 1);
  }
}
