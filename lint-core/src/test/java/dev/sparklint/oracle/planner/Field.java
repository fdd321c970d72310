package dev.sparklint.oracle.planner;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A column of a generated job.
 *
 * @param origin the one column of a table that it is computed from, by which Spark's plan shows it;
 *     empty for a literal, and null for a column that is never a key
 */
record Field(String name, String origin, Spread spread) {
  /** What the values are like, with the rule that reports such a key. */
  enum Spread {
    WIDE(""),
    CONSTANT("constant-key"),
    FEW("low-cardinality-key"),
    HOT("hot-default-key");

    final String rule;

    Spread(String rule) {
      this.rule = rule;
    }
  }

  Field with(Spread other) {
    return new Field(name, origin, other);
  }

  /** The rule for a key of these columns, or an empty string. */
  static String ruleFor(List<Field> key) {
    List<Spread> varying =
        key.stream().map(Field::spread).filter(each -> each != Spread.CONSTANT).toList();
    if (varying.size() <= 1) {
      return varying.isEmpty() ? Spread.CONSTANT.rule : varying.get(0).rule;
    }
    return varying.stream().allMatch(Spread.FEW::equals) ? Spread.FEW.rule : "";
  }

  static String signatureOf(List<Field> key) {
    return key.stream()
        .map(Field::origin)
        .filter(origin -> !origin.isEmpty())
        .distinct()
        .sorted()
        .collect(Collectors.joining("+"));
  }
}
