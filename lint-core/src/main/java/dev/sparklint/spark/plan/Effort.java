package dev.sparklint.spark.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one operator surely does for a {@link Want}, and what it asks of its inputs.
 *
 * @param own says for which rows and columns it works itself
 * @param evaluates unresolved
 * @param where null for a plain step
 */
public record Effort(
    Kind kind, Want own, List<Feed> feeds, List<Expr> evaluates, @Nullable Where where) {
  /** How the rows get through the operator. */
  public enum Kind {
    NARROW,
    /** From just one of its inputs. */
    CHOICE,
    /** Through a user function that sees whole rows. */
    FUNCTION,
    /** The same, and it keeps only some. */
    FILTERING_FUNCTION,
    /** Maybe through a shuffle. */
    SHUFFLE,
    /** Through a shuffle for whose ranges the input is computed once before. */
    SAMPLED_SORT,
    AGGREGATION,
    JOIN,
    LIMIT;

    /** Whether Spark may keep what goes in, for the same execution to read again. */
    public boolean mayShuffle() {
      return compareTo(SHUFFLE) >= 0;
    }
  }

  /** One input. */
  public record Feed(Plan input, Want want) {}

  static Effort of(Kind kind, List<Plan> inputs, Want below) {
    return new Effort(
        kind,
        below,
        inputs.stream().map(input -> new Feed(input, below)).toList(),
        List.of(),
        null);
  }

  Effort evaluating(List<Expr> expressions, Want asked) {
    return new Effort(kind, asked, feeds, expressions, where);
  }

  Effort at(Where place) {
    return new Effort(kind, own, feeds, evaluates, place);
  }
}
