package dev.sparklint.rules;

import dev.sparklint.facts.Build;
import dev.sparklint.facts.Facts;
import java.util.Set;
import java.util.function.Consumer;

/** One kind of hazard. Its page is {@code docs/rules/ID.md}. */
public interface Rule {
  String id();

  /** Judges one job. The same hazard may come more than once. */
  default void check(Facts facts, Consumer<Draft> report) {}

  /** Judges the module's build. */
  default void check(Build build, Consumer<Draft> report) {}

  /** Rules that describe the same mistake more exactly, when they report at the same place. */
  default Set<String> yieldsTo() {
    return Set.of();
  }

  /** Whether its warnings matter only on a cluster, with real data or in code that has to last. */
  default boolean sparesDemos() {
    return false;
  }

  /** Whether PySpark has the mistake too. */
  default boolean coversPython() {
    return true;
  }

  /** Whether the mistake is a value, so that the fix may go to a caller that passes it. */
  default boolean judgesValues() {
    return false;
  }
}
