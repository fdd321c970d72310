package dev.sparklint.spark.effects;

import dev.sparklint.ir.FieldShape;
import org.jspecify.annotations.Nullable;

/**
 * State that each JVM has for itself.
 *
 * @param root the static field through which it is reached; null for a system property
 * @param key the field that holds it, or the property's name
 */
public record SharedState(@Nullable FieldShape root, Object key) {
  public String display() {
    if (root == null) {
      return "the system property \"" + key + "\"";
    }
    return key == root ? "the static " + root : key + " of the static " + root;
  }
}
