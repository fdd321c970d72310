package dev.sparklint.facts;

import dev.sparklint.source.Quote;

/**
 * A path or an address that means something else on each machine.
 *
 * @param name the host, the path, or for a computed path the call that made it
 */
public record LocalResource(Kind kind, Quote name) implements Effect.Target {
  /** Why it is local. */
  public enum Kind {
    LOOPBACK,
    FILE_URI,
    RELATIVE_PATH,
    COMPUTED_PATH
  }
}
