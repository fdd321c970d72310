package dev.sparklint.spark.plan;

import dev.sparklint.facts.Shuffle;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request for other partitions. */
public final class Repartition extends Plan {
  /** How the rows are to move. */
  public enum Way {
    /** By the hash of the keys, or in turn if there are none. */
    HASH,
    RANGE,
    /** Partitions are joined, with no shuffle. */
    COALESCE,
    /** By hash, and adaptive execution then splits and joins the partitions. */
    REBALANCE
  }

  private final Way way;
  private final Exchange.Count count;
  private final List<Expr> keys;
  private final Where where;

  public Repartition(Plan input, Way way, Exchange.Count count, List<Expr> keys, Where where) {
    super(List.of(input));
    this.way = way;
    this.count = count;
    this.keys = keys;
    this.where = where;
  }

  /** The way that a hint asks for; null for any other hint. */
  public static @Nullable Way ofHint(String hint) {
    return Map.of(
            "repartition",
            Way.HASH,
            "repartition_by_range",
            Way.RANGE,
            "coalesce",
            Way.COALESCE,
            "rebalance",
            Way.REBALANCE)
        .get(hint);
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    if (demand.has(Demand.Sign.RESHUFFLED)
        || (way == Way.COALESCE && demand.has(Demand.Sign.COALESCED))) {
      return planner.run(input(), demand.withIf(!keys.isEmpty(), Demand.Sign.REKEYED));
    }
    Demand below =
        demand
            .below(Demand.Sign.ANY_ORDER)
            .withIf(demand.has(Demand.Sign.SORTED_LOCALLY), Demand.Sign.ANY_ORDER)
            .with(way == Way.COALESCE ? Demand.Sign.COALESCED : Demand.Sign.RESHUFFLED)
            .withIf(!keys.isEmpty(), Demand.Sign.REKEYED)
            .reading(keys);
    Layout layout = planner.run(input(), below);
    if (count.isOne() && way != Way.REBALANCE) {
      return narrowed(layout, demand, planner);
    } else if (way == Way.COALESCE) {
      return layout.withNewColumns();
    } else if (keys.isEmpty()) {
      return way == Way.REBALANCE ? layout.withNewColumns() : Layout.SPREAD;
    }
    Set<Integer> by = planner.identities.ofKeys(input().resolveAll(keys));
    if (way == Way.REBALANCE) {
      return Layout.by(by).or(layout.doing(null));
    }
    // Without a count, Spark gives a constant key one partition.
    boolean single = by.isEmpty() && !count.given();
    Set<Integer> all = planner.identities.ofAll(input().resolveAll(keys));
    Set<Integer> placed = by.isEmpty() && !single ? all : by;
    boolean inPlace =
        (layout.clusters().contains(placed) || layout.clusters().contains(all))
            && (by.isEmpty() || layout.ranged() == (way == Way.RANGE));
    // A join right above may put its own number of partitions in.
    boolean joined = demand.has(Demand.Sign.JOINED);
    if (!inPlace && !(single && joined)) {
      planner.add(
          Exchange.of(
                  where,
                  way == Way.RANGE ? Shuffle.Kind.RANGE : Shuffle.Kind.REPARTITION,
                  input(),
                  keys)
              .into(single || joined ? Exchange.Count.UNKNOWN : count),
          input(),
          demand);
    }
    return way == Way.RANGE ? Layout.byRanges(placed) : Layout.by(placed);
  }

  /** With no shuffle in between, the one task also does what came before in its stage. */
  private Layout narrowed(Layout layout, Demand demand, Planner planner) {
    if (input().isSmall()) {
      return Layout.SINGLE;
    } else if (way == Way.COALESCE && layout.isSingle()) {
      return layout;
    }
    Exchange request =
        Exchange.of(
                where.named(where.operator().replace("()", "(1)")),
                Shuffle.Kind.SINGLE,
                input(),
                List.of())
            .into(count);
    if (way == Way.COALESCE && layout.work() != null && !demand.has(Demand.Sign.LIMITED)) {
      planner.add(request.because(layout.work()), input(), demand);
      return Layout.SINGLE;
    }
    return Layout.narrowedBy(request);
  }

  @Override
  @Nullable Step findDisorder() {
    return way == Way.COALESCE ? input().disorder() : where.step();
  }

  @Override
  public Effort effort(Want want) {
    Want below = way == Way.COALESCE ? want : want.unordered();
    return Effort.of(Effort.Kind.SHUFFLE, inputs, below);
  }
}
