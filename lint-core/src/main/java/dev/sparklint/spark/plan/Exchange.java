package dev.sparklint.spark.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shuffle that a plan asks for.
 *
 * @param keys as written; {@code input} resolves them
 * @param count the number of partitions, if the code gives one; 0 if it gives one that is not known
 * @param dropsNulls whether rows with a null key are removed before they move
 * @param output for a window, the name of its column
 */
public record Exchange(
    String operator,
    Purpose purpose,
    Relation input,
    List<Expr> keys,
    @Nullable Integer count,
    boolean dropsNulls,
    @Nullable Expr output) {
  /** Why the rows move. */
  public enum Purpose {
    REPARTITION,
    RANGE,
    SORT,
    GROUP,
    COMBINE,
    WINDOW,
    JOIN,
    UNHINTED_JOIN
  }

  public static Exchange of(
      String operator, Purpose purpose, Relation input, List<Expr> keys, @Nullable Integer count) {
    return new Exchange(operator, purpose, input, keys, count, false, null);
  }

  /** The exchanges of the window functions in a select list. */
  public static List<Exchange> ofWindows(Relation input, List<Expr> outputs) {
    List<Exchange> found = new ArrayList<>();
    for (Expr output : outputs) {
      for (Expr part : output.parts()) {
        if (part instanceof Expr.Over over && over.partition() != null) {
          found.add(
              new Exchange(
                  "the window", Purpose.WINDOW, input, over.partition(), null, false, output));
        }
      }
    }
    return found;
  }

  /** Aggregates combine before the shuffle, unless they collect each group's rows. */
  public static Exchange ofAggregate(
      String operator, Relation input, List<Expr> keys, List<Expr> aggregates) {
    boolean collects =
        aggregates.stream()
            .flatMap(each -> each.parts().stream())
            .anyMatch(
                part ->
                    part instanceof Expr.Fn function && function.is("collect_list", "array_agg"));
    return of(
        collects ? operator + " with collect_list" : operator,
        collects ? Purpose.GROUP : Purpose.COMBINE,
        input,
        keys,
        null);
  }

  /** One exchange for each side of a join on equal keys; none if a side is broadcast. */
  public static List<Exchange> ofJoin(
      String operator,
      Relation left,
      Relation right,
      String type,
      List<String> using,
      Expr condition) {
    List<Expr> leftKeys = new ArrayList<>(using.stream().map(Expr.Name::of).toList());
    List<Expr> rightKeys = new ArrayList<>(leftKeys);
    for (Expr term : condition.conjuncts()) {
      if (term == Expr.Marker.OPAQUE) {
        return List.of();
      }
      if (term instanceof Expr.Fn equal
          && equal.is("=", "<=>")
          && equal.arguments().stream().allMatch(Exchange::hasName)) {
        Expr first = equal.arguments().get(0);
        Expr second = equal.arguments().get(1);
        boolean straight = belongs(first, left) || belongs(second, right);
        boolean crossed = belongs(first, right) || belongs(second, left);
        leftKeys.add(straight == crossed ? Expr.Marker.OPAQUE : straight ? first : second);
        rightKeys.add(straight == crossed ? Expr.Marker.OPAQUE : straight ? second : first);
      }
    }
    List<String> hints =
        Stream.of(left.joinHint(), right.joinHint()).filter(Objects::nonNull).toList();
    if (leftKeys.isEmpty()
        || left.isSmall()
        || right.isSmall()
        || hints.stream().anyMatch(hint -> hint.matches("broadcast.*|mapjoin"))) {
      return List.of();
    }
    Purpose purpose = hints.isEmpty() ? Purpose.UNHINTED_JOIN : Purpose.JOIN;
    return List.of(
        new Exchange(
            operator,
            purpose,
            left,
            leftKeys,
            null,
            !Relations.keepsUnmatched(type, true) || type.contains("semi"),
            null),
        new Exchange(
            operator,
            purpose,
            right,
            rightKeys,
            null,
            !Relations.keepsUnmatched(type, false),
            null));
  }

  private static boolean hasName(Expr expression) {
    return expression.parts().stream()
        .anyMatch(part -> part instanceof Expr.Name || part == Expr.Marker.OPAQUE);
  }

  private static boolean belongs(Expr expression, Relation side) {
    return expression.parts().stream()
        .anyMatch(
            part ->
                part instanceof Expr.Name name
                    && ((name.alias() != null || name.owner() != null)
                        ? side.owns(name)
                        : side.has(name.name())));
  }

  /** Whether the filter keeps only the first ranks of this window, which Spark does as a top-n. */
  public boolean isLimitedBy(Expr condition) {
    if (!(output instanceof Expr.Alias alias
        && alias.value() instanceof Expr.Over over
        && over.function() instanceof Expr.Fn rank)) {
      return false;
    }
    return rank.is("row_number", "rank", "dense_rank")
        && condition.conjuncts().stream()
            .anyMatch(
                term ->
                    term instanceof Expr.Fn test
                        && test.is("<", "<=", "=")
                        && alias.name().equals(test.arguments().get(0).outputName())
                        && !hasName(test.arguments().get(1)));
  }
}
