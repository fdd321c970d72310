package dev.sparklint.spark.plan;

import dev.sparklint.facts.Pass;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an action surely asks of a plan. Where a {@link Demand} errs towards more, so as to miss no
 * shuffle, this errs towards less, so that no pass is counted that Spark leaves out.
 *
 * @param ordered whether a sort is kept
 * @param tested what every filter above depends on, so that it is computed before any of them; null
 *     with no filter
 * @param aggregated whether the select list above computes an aggregate
 * @param nullsCount whether a column is needed where only its being null is asked
 * @param grouped whether an aggregate lies above, which may make an outer join pointless
 */
public record Want(
    Needed needed,
    Pass.Extent extent,
    boolean ordered,
    @Nullable Set<Object> tested,
    boolean aggregated,
    boolean grouped,
    boolean nullsCount) {
  public static final Want ALL =
      new Want(Needed.ALL, Pass.Extent.ALL, true, null, false, false, true);
  public static final Want COUNT = ALL.needing(Needed.NONE).unordered();

  public static final Want GROUPS = COUNT.withAggregates(false, true);

  /** Some rows, and none of their columns. */
  public static final Want LEAST = GROUPS.testing(Set.of());

  /** Stands among the tested for the results of the aggregate below. */
  static final Object AGGREGATE = "aggregate";

  public Want over(Pass.Extent rows) {
    return new Want(needed, rows, ordered, tested, aggregated, grouped, nullsCount);
  }

  public Want unordered() {
    return new Want(needed, extent, false, tested, aggregated, grouped, nullsCount);
  }

  /** Below a user function, which gets whole rows and which no filter is pushed through. */
  public Want belowFunction() {
    return new Want(Needed.ALL, extent, ordered, null, false, false, nullsCount);
  }

  public Want reading(List<Expr> expressions) {
    return needing(
        needed.withKnown(
            nullsCount ? expressions : expressions.stream().map(Want::withoutNullTests).toList()));
  }

  /** For the values that an outcome shows, as opposed to those that Spark computes for it. */
  public Want forValues() {
    return new Want(needed, extent, ordered, tested, aggregated, grouped, false);
  }

  /** With no regard to what lies above. */
  Want whole() {
    return new Want(Needed.ALL, Pass.Extent.ALL, true, null, false, false, nullsCount);
  }

  private static Expr withoutNullTests(Expr expression) {
    return expression instanceof Expr.Star
        ? expression
        : Substitution.replacing(
            expression,
            part -> part instanceof Expr.Fn test && test.is("isnull", "isnotnull", "count"),
            part -> Expr.Unknown.ANY);
  }

  public boolean reads(String column) {
    return needed.includes(column);
  }

  public boolean readsNothing() {
    return needed.equals(Needed.NONE);
  }

  /** The rows for which a part of an expression is computed. */
  public Pass.Extent extentOf(Expr part) {
    return extentOfSubject(subjectOf(part));
  }

  /** The same for what no filter is known to depend on. */
  public Pass.Extent extentOfOthers() {
    return tested == null || extent != Pass.Extent.ALL ? extent : Pass.Extent.SOME;
  }

  Pass.Extent extentOfSubject(@Nullable Object subject) {
    return subject != null && tested != null && tested.contains(subject)
        ? extent
        : extentOfOthers();
  }

  Want needing(Needed columns) {
    return new Want(columns, extent, ordered, tested, aggregated, grouped, nullsCount);
  }

  /** Below one more term of a filter, which is resolved. */
  Want passing(Expr term) {
    Set<Object> subjects =
        term.parts().stream()
            .map(Want::subjectOf)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(HashSet::new));
    if (tested != null) {
      subjects.retainAll(tested);
    }
    return testing(subjects);
  }

  Want testing(@Nullable Set<Object> subjects) {
    return new Want(needed, extent, ordered, subjects, aggregated, grouped, nullsCount);
  }

  Want withAggregates(boolean computed, boolean above) {
    return new Want(needed, extent, ordered, tested, computed, above, nullsCount);
  }

  private static @Nullable Object subjectOf(Expr part) {
    if (part instanceof Expr.Udf udf) {
      return udf.code();
    } else if (part instanceof Expr.Draw draw) {
      return draw.place();
    } else if (part instanceof Expr.Fn function) {
      return function.aggregates()
          ? AGGREGATE
          : function.arguments().isEmpty() ? function.place() : null;
    }
    return null;
  }
}
