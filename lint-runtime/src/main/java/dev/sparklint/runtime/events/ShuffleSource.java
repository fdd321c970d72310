package dev.sparklint.runtime.events;

import java.util.List;

/** What a log says about where a shuffle came from. */
public sealed interface ShuffleSource {
  /** For an RDD the log has the very call, but no key. */
  record RddCall(Frame callSite) implements ShuffleSource {}

  /**
   * For a Dataset the log has the key, but only the action's place.
   *
   * @param partitioning {@code hash}, {@code range}, {@code single} or {@code round-robin}
   * @param columns the names in the key; its literals are left out, since they may be secrets
   * @param requested whether the code asked for it with a repartition or a rebalance
   * @param position tells it from the plan's other shuffles with that key and use
   */
  record Exchange(
      String partitioning,
      List<String> columns,
      boolean requested,
      Use use,
      Position position,
      List<Frame> action)
      implements ShuffleSource {}

  /** The operator that reads an exchange. */
  enum Use {
    JOIN,
    GROUP,
    WINDOW,
    OTHER
  }

  /**
   * The {@code index}th of {@code count} operators, from the plan's leaves up and from left to
   * right.
   */
  record Position(int index, int count) {}
}
