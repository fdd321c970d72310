package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import java.util.List;
import java.util.regex.Pattern;

/** Guesses whether grouping leaves so few rows that one task can take them all. */
public final class Groups {
  private static final Pattern CATEGORY =
      Pattern.compile(
          "(is|has)_.+|(.+_)?(country|region|state|status|type|category|gender|tenant|currency|language|platform|flag)(_?(code|id|name))?");
  private static final Pattern PERIOD =
      Pattern.compile("(.+_)?(year|quarter|month|week|day|date|dt|hour)");
  private static final Pattern TIME = Pattern.compile("(.+_)?(ts|time|timestamp|at)");
  private static final int FEW = 1_000;

  private final PerExpr<Boolean> coarse = new PerExpr<>(this::hasFewValues);

  private Groups() {}

  /** Whether a column's name suggests few or uneven values. */
  public static boolean isCategory(String column) {
    return CATEGORY.matcher(column).matches();
  }

  /** The keys are resolved. */
  static boolean areFew(List<Expr> keys) {
    return keys.stream().allMatch(new Groups()::isCoarse);
  }

  private boolean isCoarse(Expr key) {
    return coarse.get(key);
  }

  private boolean hasFewValues(Expr key) {
    if (key instanceof Expr.Input column) {
      return column.values() > 0
          || isCategory(column.name())
          || PERIOD.matcher(column.name()).matches();
    } else if (key instanceof Expr.Case ladder) {
      return ladder.children().stream().skip(ladder.conditions().size()).allMatch(this::isCoarse);
    } else if (key instanceof Expr.Fn function && isCoarseByItself(function)) {
      return true;
    }
    boolean derived =
        !key.children().isEmpty()
            && !(key instanceof Expr.Fn function && function.is(SqlFunction.Kind.GENERATOR));
    return key instanceof Expr.Lit
        || key instanceof Expr.Fixed
        || key instanceof Expr.Pinned
        || (derived && key.children().stream().allMatch(this::isCoarse));
  }

  private static boolean isCoarseByItself(Expr.Fn function) {
    Long modulus =
        function.isRemainder() && function.arguments().size() == 2
            ? function.arguments().get(1).number()
            : null;
    boolean ofTime =
        function.is("substr", "substring", "left")
            && function.parts().stream()
                .anyMatch(
                    part ->
                        part instanceof Expr.Input column && TIME.matcher(column.name()).matches());
    return ofTime
        || function.about().coarse()
        || function.about().values() != null
        || function.is(SqlFunction.Kind.PREDICATE)
        || function.is(SqlFunction.Kind.SAME_FOR_A_QUERY)
        || (modulus != null && modulus <= FEW);
  }
}
