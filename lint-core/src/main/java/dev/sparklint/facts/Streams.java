package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;

/** What a job's structured streams keep, and what they do again after a restart. */
public record Streams(List<Append> appends, List<State> states) {
  /**
   * A write in {@code foreachBatch} that adds the batch's rows to those already stored.
   *
   * @param guarded whether the function does something by which it may tell a replay
   */
  public record Append(Step write, Site site, Place batches, boolean guarded) {}

  /**
   * An operator whose state nothing evicts.
   *
   * @param watermarked whether the stream has a watermark, which the operator does not use
   */
  public record State(Step operator, Site site, Keeper keeper, boolean watermarked) {}

  /** The kinds of operator with state. */
  public enum Keeper {
    DEDUPLICATION,
    TIME_WINDOW,
    JOIN
  }
}
