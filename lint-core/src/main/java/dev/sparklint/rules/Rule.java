package dev.sparklint.rules;

import dev.sparklint.findings.Finding;
import dev.sparklint.spark.Facts;
import java.util.Set;
import java.util.function.Consumer;

/** One kind of hazard. Its page is {@code docs/rules/ID.md}. */
public interface Rule {
  String id();

  /** The same hazard may come more than once, from several traces. */
  void check(Facts facts, Consumer<Finding> report);

  /** Rules that describe the same mistake more exactly, when they report at the same place. */
  default Set<String> yieldsTo() {
    return Set.of();
  }
}
