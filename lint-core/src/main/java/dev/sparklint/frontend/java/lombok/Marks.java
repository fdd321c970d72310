package dev.sparklint.frontend.java.lombok;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** The Lombok annotations on one declaration, by their names without the package. */
record Marks(Map<String, Mark> byName, boolean nonNull) {
  boolean has(String name) {
    return byName.containsKey(name);
  }

  /** The first of these that is present. */
  Optional<Mark> get(String... names) {
    return Arrays.stream(names).filter(byName::containsKey).findFirst().map(byName::get);
  }
}
