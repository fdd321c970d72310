package dev.sparklint.spark.plan;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The same rows under an alias, with a join hint, or as another Dataset object. */
public final class Labelled extends Plan {
  private final @Nullable String alias;
  private final @Nullable String hint;

  public Labelled(Plan input, @Nullable String alias, @Nullable String hint) {
    super(List.of(input));
    this.alias = alias;
    this.hint = hint;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    return planner.run(
        input(),
        alias == null
            ? demand
            : demand
                .withEqualities(Set.of())
                .withIf(!demand.equalities().isEmpty(), Demand.Sign.MORE_KEYS));
  }

  @Override
  Expr lookUp(Expr.Name name) {
    return input()
        .resolve(alias != null && alias.equals(name.alias()) ? Expr.Name.of(name.name()) : name);
  }

  @Override
  @Nullable String alias() {
    return alias;
  }

  @Override
  @Nullable String findHint() {
    return hint != null ? hint : input().joinHint();
  }

  @Override
  public boolean isItsInput() {
    return hint == null;
  }

  @Override
  @Nullable Sort sortedBy() {
    return input().sortedBy();
  }
}
