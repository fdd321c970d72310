package dev.sparklint.spark.plan;

import dev.sparklint.facts.Shuffle;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sort of all rows. */
public final class Sort extends Plan {
  private final List<Expr> keys;
  private final Where where;

  public Sort(Plan input, List<Expr> keys, Where where) {
    super(List.of(input));
    this.keys = keys;
    this.where = where;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    Set<Integer> order = planner.identities.ofKeys(input().resolveAll(keys));
    if (order.isEmpty() || demand.has(Demand.Sign.REKEYED)) {
      return planner.run(input(), demand);
    } else if (demand.has(Demand.Sign.ANY_ORDER)) {
      return planner.run(input(), demand.without(Demand.Sign.RESHUFFLED, Demand.Sign.COALESCED));
    }
    Layout layout = planner.run(input(), demand.below().with(Demand.Sign.ANY_ORDER).reading(keys));
    if (demand.has(Demand.Sign.LIMITED)) {
      return Layout.SINGLE;
    }
    boolean inOrder =
        layout.ranged()
            && layout.clusters().stream()
                .anyMatch(by -> by.containsAll(order) || order.containsAll(by));
    if (layout.isSingle() || inOrder) {
      return layout;
    }
    planner.add(Exchange.of(where, Shuffle.Kind.RANGE, input(), keys), input(), demand);
    return Layout.byRanges(order);
  }

  /** Only ties can change places. */
  @Override
  @Nullable Step findDisorder() {
    return null;
  }
}
