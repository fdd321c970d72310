package dev.sparklint.spark.driver;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a trace starts: a method, or a lambda in it that no trace calls. */
public record Root(MethodShape method, Node.@Nullable Closure closure) {
  static Root of(MethodShape method) {
    return new Root(method, null);
  }

  public Body body() {
    return closure != null ? closure.body() : Objects.requireNonNull(method.body());
  }

  boolean isMain() {
    return closure == null && method.name().equals("main");
  }

  // A closure's own equality would compare all its code.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Root root && root.body() == body();
  }

  @Override
  public int hashCode() {
    return body().hashCode();
  }
}
