package dev.sparklint.runtime.events;

import org.jspecify.annotations.Nullable;

/**
 * How a query's tasks read one exchange.
 *
 * @param partitions how many the shuffle has; 0 if the plan does not say
 * @param join null if no join reads it
 */
public record Reading(
    ShuffleSource.Exchange exchange,
    Mode mode,
    int partitions,
    Tuning tuning,
    @Nullable Join join) {
  /** What adaptive execution has made of the partitions. */
  public enum Mode {
    ONE_FOR_EACH_TASK,
    MERGED,
    /** The largest are split; the others may be merged. */
    SPLIT,
    /** A task reads what one map task wrote, whatever the key. */
    BY_MAPPER
  }

  /**
   * What decides whether adaptive execution can split the join.
   *
   * @param type Spark's name for it, such as {@code LeftOuter}
   * @param left whether the exchange is its left side
   * @param plain whether each side comes straight from a shuffle that Spark added for the join
   * @param feedsKeyedWork whether a later operator of the stage relies on its partitioning
   */
  public record Join(
      String type, boolean left, boolean adaptive, boolean plain, boolean feedsKeyedWork) {}
}
