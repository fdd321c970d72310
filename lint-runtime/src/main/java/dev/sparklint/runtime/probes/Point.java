package dev.sparklint.runtime.probes;

import dev.sparklint.runtime.events.Frame;

/**
 * A place in the job's code that has a probe.
 *
 * @param method tells apart the methods that share a line, as a lambda does with its caller
 * @param name the field or the method that it uses, if any
 */
public record Point(int id, Kind kind, Frame line, String method, String name) {
  /** What the probe records. */
  public enum Kind {
    /** That the line ran, and for a watched one how often. */
    LINE,
    /** A call, or a write of a field, that a finding names. */
    USE,
    /** What such a call returns. */
    RESULT,
    /** What a read of a field that a finding names gives. */
    FIELD,
    /** The records that a method with a watched line is given, or takes from an iterator. */
    INPUT,
    /** A result of Spark's that the code throws away. */
    DROP
  }
}
