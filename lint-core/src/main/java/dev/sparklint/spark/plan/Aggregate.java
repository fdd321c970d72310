package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.source.Step;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** One row for each group. The select list above it computes the aggregates. */
public final class Aggregate extends Plan {
  private final List<Expr> keys;
  private final boolean subtotals;
  private final Where where;

  private Aggregate(Plan input, List<Expr> keys, boolean subtotals, Where where) {
    super(List.of(input));
    this.keys = keys;
    this.subtotals = subtotals;
    this.where = where;
  }

  public static Aggregate by(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, false, where);
  }

  /** A rollup, a cube or grouping sets, whose keys are null in some rows. */
  public static Aggregate withSubtotals(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, true, where);
  }

  public static Aggregate distinct(Plan input, Where where) {
    List<String> all = input.columns();
    return by(
        input,
        all == null ? List.of(Expr.Star.ALL) : all.stream().<Expr>map(Expr.Name::of).toList(),
        where);
  }

  public static boolean isAnyIn(List<Expr> expressions) {
    return !functionsIn(expressions).isEmpty();
  }

  /** The aggregate functions that are not themselves a window's function. */
  private static List<Expr.Fn> functionsIn(List<Expr> expressions) {
    List<Expr> parts = Expr.everythingIn(expressions);
    Set<Expr> windowed = Collections.newSetFromMap(new IdentityHashMap<>());
    parts.stream()
        .filter(Expr.Over.class::isInstance)
        .forEach(over -> windowed.add(((Expr.Over) over).function()));
    return parts.stream()
        .filter(
            part ->
                part instanceof Expr.Fn function
                    && function.aggregates()
                    && !windowed.contains(part))
        .map(Expr.Fn.class::cast)
        .toList();
  }

  /** With what the aggregate functions among the expressions ask of the aggregate below them. */
  static Demand askedBy(List<Expr> expressions, Demand demand) {
    List<Expr.Fn> functions = functionsIn(expressions);
    boolean unknown = expressions.stream().anyMatch(Expr.Unknown.class::isInstance);
    return demand
        .withIf(
            functions.stream().anyMatch(each -> each.is(SqlFunction.Kind.COLLECTS)),
            Demand.Sign.COLLECTED)
        .withIf(
            functions.stream()
                .anyMatch(each -> each.is(SqlFunction.Kind.COLLECTS) || each.is("first", "last")),
            Demand.Sign.ORDER_READ)
        .withIf(
            unknown
                || functions.stream()
                    .anyMatch(each -> !each.is("min", "max", "first", "last", "collect_set")),
            Demand.Sign.REPEATS_COUNTED);
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    boolean collects = demand.has(Demand.Sign.COLLECTED) && !keys.isEmpty() && !subtotals;
    Demand below =
        demand
            .below()
            .withIf(!demand.has(Demand.Sign.ORDER_READ), Demand.Sign.ANY_ORDER)
            .withIf(!demand.has(Demand.Sign.REPEATS_COUNTED), Demand.Sign.REPEATS_IGNORED)
            .reading(keys);
    Layout layout = planner.run(input(), below);
    Set<Integer> groups = planner.identities.ofKeys(input().resolveAll(keys));
    if (!keys.isEmpty()) {
      planner.works(layout);
    }
    if (subtotals
        ? layout.isSingle()
        : layout.groups(planner.identities.ofAll(input().resolveAll(keys)))) {
      // Were a join below it broadcast, it would shuffle after all.
      return layout.doing(null);
    } else if (!keys.isEmpty()) {
      planner.add(
          Exchange.of(
              collects ? where.named(where.operator() + " with collect_list") : where,
              collects ? Shuffle.Kind.GROUP : Shuffle.Kind.COMBINING,
              input(),
              keys),
          input(),
          demand);
    }
    return subtotals ? Layout.SPREAD : Layout.by(groups);
  }

  @Override
  Expr lookUp(Expr.Name name) {
    return subtotals
        ? Expr.Unknown.ANY
        : new Expr.Passed(input().resolve(name), Expr.Through.GROUPING, where.place());
  }

  @Override
  boolean findSmall() {
    return input().isSmall() || Groups.areFew(input().resolveAll(keys));
  }

  @Override
  Step findDisorder() {
    return where.step();
  }
}
