package dev.sparklint.spark.plan;

import dev.sparklint.catalog.Knowledge;
import java.util.List;
import java.util.regex.Pattern;

/** Guesses whether grouping leaves so few rows that one task can take them all. */
public final class Groups {
  private static final Pattern CATEGORY =
      Pattern.compile(
          "(is|has)_.+|(.+_)?(country|region|state|status|type|category|gender|tenant|currency|language|platform|flag)(_?(code|id|name))?");

  private Groups() {}

  /** Whether a column's name suggests few or uneven values. */
  public static boolean isCategory(String column) {
    return CATEGORY.matcher(column).matches();
  }

  static boolean areFew(Relation input, List<Expr> keys, Knowledge knowledge) {
    return input.isSmall()
        || keys.stream().map(input::resolve).allMatch(key -> isCoarse(key, knowledge));
  }

  private static boolean isCoarse(Expr key, Knowledge knowledge) {
    if (key instanceof Expr.Filtered filtered) {
      return isCoarse(filtered.value(), knowledge);
    }
    return (key instanceof Expr.Fn function && knowledge.function(function.name()).coarse())
        || (key instanceof Expr.Input column && (column.values() > 0 || isCategory(column.name())))
        || (key instanceof Expr.Case ladder
            && ladder.results().stream().allMatch(Expr.Lit.class::isInstance));
  }
}
