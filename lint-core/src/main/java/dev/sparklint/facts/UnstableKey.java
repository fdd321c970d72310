package dev.sparklint.facts;

import dev.sparklint.source.Step;
import java.util.List;

/**
 * An RDD key whose hash differs between JVMs, or between equal objects.
 *
 * @param path from the key to the part that does
 * @param type the class of that part
 */
public record UnstableKey(String operator, Site site, Reason reason, String type, List<Step> path) {
  /** Why the hash is the object's identity. */
  public enum Reason {
    ARRAY,
    ENUM,
    NO_HASH_CODE
  }
}
