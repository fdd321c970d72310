package dev.sparklint.spark.plan;

import dev.sparklint.facts.Pass;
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

  @Override
  public Effort effort(Want want) {
    if (!want.ordered()
        || Expr.Input.anySorted(input().resolveAll(keys))
        || input().resolveAll(keys).stream().allMatch(new Identities()::isFoldable)) {
      return Effort.of(Effort.Kind.SHUFFLE, inputs, want);
    }
    // The first rows of a sort are found in one pass over all.
    boolean sampled = want.extent() == Pass.Extent.ALL && !input().isSmall();
    return Effort.of(
            sampled ? Effort.Kind.SAMPLED_SORT : Effort.Kind.SHUFFLE,
            inputs,
            want.unordered().over(Pass.Extent.ALL).reading(keys))
        .at(where);
  }

  @Override
  Sort sortedBy() {
    return this;
  }

  /** Null if the rows of each group are equal in its keys, which are resolved. */
  @Nullable Step orderWithin(List<Expr> groups, Identities identities) {
    return identities.ofKeys(groups).containsAll(identities.ofKeys(input().resolveAll(keys)))
        ? null
        : where.step();
  }
}
