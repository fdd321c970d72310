package dev.sparklint.spark.plan;

import dev.sparklint.facts.Shuffle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plans the window functions of one select list, the first of them lowest. */
final class Windows {
  static final String OPERATOR = "the window";

  private final Plan input;
  private final Where where;
  private final Planner planner;

  Windows(Plan input, Where where, Planner planner) {
    this.input = input;
    this.where = where.named(OPERATOR);
    this.planner = planner;
  }

  Layout run(List<Expr.Over> windows, Demand demand) {
    if (windows.isEmpty()) {
      return planner.run(input, demand);
    }
    // Spark computes those with one partition and order together, where the first of them stands.
    Map<Integer, List<Expr.Over>> together = new LinkedHashMap<>();
    for (Expr.Over window : windows) {
      together
          .computeIfAbsent(
              planner.identities.ofWindow((Expr.Over) input.resolve(window)),
              key -> new ArrayList<>())
          .add(window);
    }
    return runGroups(List.copyOf(together.entrySet()), demand);
  }

  private Layout runGroups(List<Map.Entry<Integer, List<Expr.Over>>> groups, Demand demand) {
    if (groups.isEmpty()) {
      return planner.run(input, demand);
    }
    int identity = groups.get(groups.size() - 1).getKey();
    List<Expr.Over> functions = groups.get(groups.size() - 1).getValue();
    Expr.Over first = functions.get(0);
    Set<Integer> keys = planner.identities.ofKeys(input.resolveAll(first.partition()));
    boolean mayStopEarly = functions.stream().allMatch(each -> each.ranks() || each.framed());
    boolean topN =
        mayStopEarly
            && (demand.topN().contains(identity)
                || (keys.isEmpty() && demand.has(Demand.Sign.FIRST_ROWS)));
    Demand below =
        demand
            .below(Demand.Sign.COLLECTED, Demand.Sign.ORDER_READ, Demand.Sign.REPEATS_COUNTED)
            .withTopN(topN ? Set.of(identity) : Set.of())
            .withWindows(Demand.plus(demand.windows(), Set.of(keys)))
            .withIf(topN && keys.isEmpty(), Demand.Sign.ANY_ORDER);
    Layout layout =
        runGroups(
            groups.subList(0, groups.size() - 1),
            topN ? below : below.without(Demand.Sign.UNSEEN_FILTER));
    // Of two neighbours, Spark runs the window with fewer keys first, and then needs one shuffle.
    boolean movedUp =
        demand.windows().stream()
            .anyMatch(above -> above.size() < keys.size() && keys.containsAll(above));
    Set<Integer> all = planner.identities.ofAll(input.resolveAll(first.partition()));
    if (movedUp || layout.groups(all)) {
      planner.works(topN ? Layout.SPREAD : layout);
      return layout;
    }
    boolean mayBeTopN =
        demand.has(Demand.Sign.UNSEEN_FILTER)
            && mayStopEarly
            && functions.stream().anyMatch(Expr.Over::ranks);
    Where written =
        first.written() == null ? where : new Where(OPERATOR, where.site(), first.written());
    planner.add(
        Exchange.of(written, kindOf(first, topN), input, first.partition())
            .into(keys.isEmpty() ? Exchange.Count.UNKNOWN : Exchange.Count.CONFIGURED)
            .unless(
                mayBeTopN ? "a filter that is out of sight may keep only the first ranks" : null),
        input,
        demand);
    // Spark 3 hashes a constant too, and Spark 4 leaves it out.
    return Layout.by(keys).or(Layout.by(all));
  }

  private static Shuffle.Kind kindOf(Expr.Over window, boolean topN) {
    if (topN) {
      return Shuffle.Kind.COMBINING;
    }
    return window.partition().isEmpty() ? Shuffle.Kind.WHOLE_WINDOW : Shuffle.Kind.WINDOW;
  }
}
