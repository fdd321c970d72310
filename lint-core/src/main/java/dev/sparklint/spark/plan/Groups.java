package dev.sparklint.spark.plan;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Guesses whether grouping leaves so few rows that one task can take them all. */
public final class Groups {
  private static final Pattern CATEGORY =
      Pattern.compile(
          "(is|has)_.+|(.+_)?(country|region|state|status|type|category|gender|tenant|currency|language|platform|flag)(_?(code|id|name))?");
  private static final Set<String> COARSE =
      Set.of(
          "spark_partition_id",
          "year",
          "quarter",
          "month",
          "weekofyear",
          "dayofmonth",
          "dayofweek",
          "hour",
          "to_date",
          "trunc",
          "cast date",
          "=",
          "!=",
          "<",
          "<=",
          ">",
          ">=",
          "isnull",
          "isnotnull");

  private Groups() {}

  /** Whether a column's name suggests few or uneven values. */
  public static boolean isCategory(String column) {
    return CATEGORY.matcher(column).matches();
  }

  static boolean areFew(Relation input, List<Expr> keys) {
    return input.isSmall() || keys.stream().map(input::resolve).allMatch(Groups::isCoarse);
  }

  private static boolean isCoarse(Expr key) {
    if (key instanceof Expr.Filtered filtered) {
      return isCoarse(filtered.value());
    }
    return (key instanceof Expr.Fn function && COARSE.contains(function.name()))
        || (key instanceof Expr.Input column && (column.values() > 0 || isCategory(column.name())))
        || (key instanceof Expr.Case ladder
            && ladder.results().stream().allMatch(Expr.Lit.class::isInstance));
  }
}
