package dev.sparklint.trace.values;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an expression holds at one point of a trace. */
public sealed interface Value permits Literal, Instance, Either {
  /** The literals and instances that it may be. */
  default List<Value> options() {
    return List.of(this);
  }

  default List<Instance> instances() {
    return List.of();
  }

  /** Whether it may be an instance that passes the test. */
  default boolean any(Predicate<Instance> test) {
    return false;
  }

  static boolean any(List<Value> values, Predicate<Instance> test) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).any(test)) {
        return true;
      }
    }
    return false;
  }

  /** The string that it certainly is. */
  default @Nullable String text() {
    return this instanceof Literal literal && literal.value() instanceof String text ? text : null;
  }

  /** The whole number that it certainly is. */
  default @Nullable Long number() {
    return this instanceof Literal literal
            && (literal.value() instanceof Integer || literal.value() instanceof Long)
        ? ((Number) literal.value()).longValue()
        : null;
  }

  default boolean isNull() {
    return this instanceof Literal literal && literal.value() == null;
  }
}
