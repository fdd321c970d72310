package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a condition says of the rows that pass it. All expressions are resolved. */
final class Tests {
  /** A test that keeps the ranks of a window up to a bound; 0 for one that is not known. */
  record TopN(Expr.Over window, long bound) {}

  private static final Map<String, String> MIRRORED =
      Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=");
  private static final Map<String, String> NEGATED =
      Map.of("<", ">=", "<=", ">", ">", "<=", ">=", "<", "!=", "=");

  private Tests() {}

  /** The values and the outer joins that a condition looks at. */
  static Set<Integer> subjectsOf(Expr condition, Identities identities) {
    return subjectsAmong(condition.parts(), identities);
  }

  /** Those that decide which rows get a column's default. */
  static Set<Integer> decidersOf(Expr column, Identities identities) {
    return subjectsAmong(Expr.reach(List.of(column), Tests::decidingParts), identities);
  }

  private static List<Expr> decidingParts(Expr part) {
    if (part instanceof Expr.Case ladder) {
      return Stream.concat(
              ladder.conditions().stream(),
              ladder.children().stream().filter(each -> !(each instanceof Expr.Input)))
          .toList();
    }
    return isRemainder(part) ? List.of() : part.children();
  }

  private static boolean isRemainder(Expr part) {
    return part instanceof Expr.Fn function && function.isRemainder();
  }

  private static Set<Integer> subjectsAmong(List<Expr> parts, Identities identities) {
    Set<Integer> subjects = new HashSet<>();
    for (Expr part : parts) {
      if (part instanceof Expr.Input || part instanceof Expr.Case || isRemainder(part)) {
        subjects.add(identities.of(part));
      } else if (part instanceof Expr.Passed passed
          && passed.through() == Expr.Through.OUTER_JOIN) {
        subjects.add(identities.ofForm(passed.place()));
      }
    }
    return subjects;
  }

  /** The same for the test that a join makes of its key. */
  static Set<Integer> subjectsOfNotNull(Expr key, Identities identities) {
    Set<Integer> subjects = new HashSet<>(Set.of(notNull(key, identities)));
    if (key.parts().stream()
        .noneMatch(
            part ->
                part instanceof Expr.Case
                    || (part instanceof Expr.Fn function
                        && function.is(SqlFunction.Kind.FALLBACK)))) {
      subjects.addAll(subjectsOf(key, identities));
    }
    return subjects;
  }

  private static int notNull(Expr key, Identities identities) {
    return identities.ofForm(List.of("not null", identities.of(key)));
  }

  static Exchange.Spared spared(List<Expr> keys, Demand demand, Identities identities) {
    if (keys.stream()
        .anyMatch(key -> !Collections.disjoint(decidersOf(key, identities), demand.tested()))) {
      return Exchange.Spared.ANY_DEFAULT;
    } else if (demand.has(Demand.Sign.ANYTHING_TESTED) || demand.has(Demand.Sign.UNSEEN_FILTER)) {
      return Exchange.Spared.PERHAPS_ANY;
    }
    return keys.stream().anyMatch(key -> demand.tested().contains(notNull(key, identities)))
        ? Exchange.Spared.NULLS
        : Exchange.Spared.NOTHING;
  }

  /** With the windows of which Spark computes only the ranks that the term keeps. */
  static Demand withTopN(Expr term, Demand demand, Planner planner) {
    return demand.withTopN(
        Demand.plus(
            demand.topN(),
            topN(term).stream()
                .filter(each -> each.bound() <= planner.topNThreshold())
                .map(each -> planner.identities.ofWindow(each.window()))
                .collect(Collectors.toSet())));
  }

  static List<TopN> topN(Expr term) {
    if (term instanceof Expr.OneOf) {
      return term.children().stream()
          .flatMap(option -> option.conjuncts().stream())
          .flatMap(each -> topN(each).stream())
          .toList();
    }
    boolean negated = term instanceof Expr.Fn not && not.is("not") && not.arguments().size() == 1;
    if (!((negated ? term.children().get(0) : term) instanceof Expr.Fn test)
        || test.arguments().size() != 2) {
      return List.of();
    }
    String operator = negated ? NEGATED.getOrDefault(test.name(), "") : test.name();
    Expr left = test.arguments().get(0);
    Expr right = test.arguments().get(1);
    return Stream.concat(
            topN(left, operator, right),
            topN(right, MIRRORED.getOrDefault(operator, operator), left))
        .toList();
  }

  private static Stream<TopN> topN(Expr rank, String operator, Expr bound) {
    if (!Set.of("<", "<=", "=", "<=>", "in").contains(operator)
        || bound.parts().stream()
            .anyMatch(part -> part instanceof Expr.Input || part instanceof Expr.Over)) {
      return Stream.empty();
    }
    Long number = bound.number();
    List<Expr> parts = rank.parts();
    boolean plain =
        parts.stream()
            .noneMatch(
                part ->
                    part instanceof Expr.Case
                        || (part instanceof Expr.Fn function
                            && !function.name().startsWith("cast ")));
    return parts.stream()
        .filter(part -> plain && part instanceof Expr.Over window && window.ranks())
        .map(
            window ->
                new TopN(
                    (Expr.Over) window,
                    number == null ? 0 : number - (operator.equals("<") ? 1 : 0)));
  }

  /** Whether an unresolved term is an equality that a join can shuffle by. */
  static boolean equatesColumns(Expr term) {
    return term instanceof Expr.Fn equal
        && equal.is("=", "<=>")
        && equal.arguments().size() == 2
        && equal.arguments().stream()
            .allMatch(
                side ->
                    side.parts().stream()
                        .anyMatch(
                            part -> part instanceof Expr.Name || part instanceof Expr.Unknown));
  }
}
