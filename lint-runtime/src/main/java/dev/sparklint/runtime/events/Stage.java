package dev.sparklint.runtime.events;

import java.util.List;

/**
 * A stage over all its attempts.
 *
 * @param size how many tasks it has, finished or not
 * @param whole false if it computes only some of its partitions, as for a {@code take}
 * @param cores those of the application; 0 if the log does not say
 * @param tasks those that succeeded
 * @param action the stack of the call that started the job, innermost first
 */
public record Stage(
    int id,
    boolean completed,
    int size,
    boolean whole,
    int cores,
    List<Task> tasks,
    List<Branch> branches,
    List<Rdd> rdds,
    List<Scanned> scans,
    List<Frame> action) {
  /** The rows that one leaf of a plan gave. */
  public record Scanned(Scan scan, long rows) {}

  /** The time of all its tasks together. */
  public long millis() {
    return tasks.stream().mapToLong(Task::millis).sum();
  }
}
