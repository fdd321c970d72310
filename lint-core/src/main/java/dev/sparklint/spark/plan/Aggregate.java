package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Results;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Streams;
import dev.sparklint.source.Step;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One row for each group. The select list above it computes the aggregates. */
public final class Aggregate extends Plan {
  private enum Form {
    GROUPS,
    /** Python code gets each group whole, so nothing is combined before the shuffle. */
    WHOLE_GROUPS,
    /** Its keys are null in some rows. */
    SUBTOTALS,
    /** Keeps one whole row of each group. */
    DEDUPLICATION
  }

  private final List<Expr> keys;
  private final Form form;
  private final Where where;

  private Aggregate(Plan input, List<Expr> keys, Form form, Where where) {
    super(List.of(input));
    this.keys = keys;
    this.form = form;
    this.where = where;
  }

  public static Aggregate by(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, Form.GROUPS, where);
  }

  public static Aggregate whole(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, Form.WHOLE_GROUPS, where);
  }

  /** A rollup, a cube or grouping sets, whose keys are null in some rows. */
  public static Aggregate withSubtotals(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, Form.SUBTOTALS, where);
  }

  public static Aggregate deduplicating(Plan input, List<Expr> keys, Where where) {
    return new Aggregate(input, keys, Form.DEDUPLICATION, where);
  }

  public static Aggregate distinct(Plan input, Where where) {
    List<String> all = input.columns();
    return deduplicating(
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
        .withIf(trustsOrder(expressions), Demand.Sign.ORDER_TRUSTED)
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
    boolean subtotals = form == Form.SUBTOTALS;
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
      noteLostOrder(demand, planner);
      planner.add(
          Exchange.of(
              collects ? where.named(where.operator() + " with collect_list") : where,
              collects || form == Form.WHOLE_GROUPS ? Shuffle.Kind.GROUP : Shuffle.Kind.COMBINING,
              input(),
              keys),
          input(),
          demand);
    }
    return subtotals ? Layout.SPREAD : Layout.by(groups);
  }

  @Override
  Expr lookUp(Expr.Name name) {
    return form == Form.SUBTOTALS
        ? Expr.Unknown.ANY
        : new Expr.Passed(input().resolve(name), Expr.Through.GROUPING, where.place());
  }

  @Override
  boolean findSmall() {
    return input().isSmall()
        || (form != Form.WHOLE_GROUPS && Groups.areFew(input().resolveAll(keys)));
  }

  @Override
  Step findDisorder() {
    return where.step();
  }

  /** Whether a result shows the order of a group's rows, and is not sorted or counted in turn. */
  private static boolean trustsOrder(List<Expr> expressions) {
    return Expr.reach(
            expressions,
            each ->
                each instanceof Expr.Fn outer && outer.about().ignoresOrder()
                    ? List.of()
                    : each.children())
        .stream()
        .anyMatch(
            part ->
                part instanceof Expr.Fn function
                    && (function.is(SqlFunction.Kind.COLLECTS)
                        || function.is("first", "last", "first_value", "last_value")));
  }

  private void noteLostOrder(Demand demand, Planner planner) {
    Sort sort = input().sortedBy();
    boolean keepsFirst = form == Form.DEDUPLICATION && !keys.contains(Expr.Star.ALL);
    Step order =
        sort != null && (keepsFirst || demand.has(Demand.Sign.ORDER_TRUSTED)) && !input().isSmall()
            ? sort.orderWithin(input().resolveAll(keys), planner.identities)
            : null;
    if (order != null) {
      planner.lostOrder(new Results.LostOrder(where.step(), where.site(), order));
    }
  }

  /** Whether the plan may have one row for each of some keys. */
  static boolean mayGiveRowsOf(Plan plan) {
    return plan instanceof Aggregate
        || plan instanceof Choice
        || plan instanceof Limit
        || (plan.inputs.size() == 1 ? mayGiveRowsOf(plan.input()) : plan instanceof Join);
  }

  @Override
  public Effort effort(Want want) {
    if (keys.isEmpty() && !want.aggregated()) {
      return Effort.of(Effort.Kind.SHUFFLE, List.of(), want);
    }
    // With no aggregate to compute, the first row of the input gives the first of the result.
    Want whole =
        want.aggregated() && !Expr.Input.anySorted(input().resolveAll(keys))
            ? want.over(Pass.Extent.ALL)
            : want;
    Pass.Extent own = whole.extentOfSubject(Want.AGGREGATE);
    // Spark may drop it, and its keys with it, where it cannot change what is asked.
    boolean mayVanish =
        form == Form.DEDUPLICATION
            && want.readsNothing()
            && (want.extent() == Pass.Extent.FIRST || mayGiveRowsOf(input()));
    Want below =
        whole.unordered().reading(mayVanish ? List.of() : keys).withAggregates(false, true);
    return Effort.of(
            Effort.Kind.AGGREGATION, inputs, own == Pass.Extent.ALL ? below.testing(null) : below)
        .evaluating(keys, own == Pass.Extent.ALL ? whole.testing(null) : whole)
        .at(where);
  }

  @Override
  Streams.@Nullable State unboundedState(boolean timeTestedAbove) {
    List<Expr> resolved = input().resolveAll(keys);
    boolean windowed =
        resolved.stream()
            .flatMap(key -> key.parts().stream())
            .anyMatch(
                part ->
                    part instanceof Expr.Fn function && function.is("window", "session_window"));
    boolean grows = form == Form.DEDUPLICATION ? !Groups.areFew(resolved) : windowed;
    return !grows || (isWatermarked() && resolved.stream().anyMatch(Watermark::mayBeIn))
        ? null
        : new Streams.State(
            where.step(),
            where.site(),
            form == Form.DEDUPLICATION ? Streams.Keeper.DEDUPLICATION : Streams.Keeper.TIME_WINDOW,
            isWatermarked());
  }
}
