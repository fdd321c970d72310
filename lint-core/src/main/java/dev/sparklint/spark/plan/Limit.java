package dev.sparklint.spark.plan;

import dev.sparklint.facts.Pass;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The first rows. */
public final class Limit extends Plan {
  private static final int FEW_ROWS = 100_000;

  private final @Nullable Long rows;

  /** {@code rows} is null if it is not known. */
  public Limit(Plan input, @Nullable Long rows) {
    super(List.of(input));
    this.rows = rows;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    planner.run(
        input(), demand.belowBarrier().with(Demand.Sign.LIMITED).with(Demand.Sign.FIRST_ROWS));
    return Layout.SINGLE;
  }

  @Override
  boolean findSmall() {
    return rows == null || rows <= FEW_ROWS || input().isSmall();
  }

  @Override
  public Effort effort(Want want) {
    Want below = want.whole().needing(want.needed()).over(Pass.Extent.FIRST);
    return Effort.of(Effort.Kind.LIMIT, Objects.equals(rows, 0L) ? List.of() : inputs, below)
        .evaluating(List.of(), want);
  }
}
