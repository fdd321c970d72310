package dev.sparklint.runtime.probes;

import dev.sparklint.findings.Location;
import java.util.List;
import java.util.Set;

/** Lines to observe closely, and the names of the fields, methods and classes that matter there. */
public record Watch(Location lines, Set<String> names) {
  /** Takes the names from a finding's words. */
  public static Watch of(Location lines, String text) {
    return new Watch(lines, Set.copyOf(List.of(text.split("[^\\p{L}\\p{N}_$]+", -1))));
  }
}
