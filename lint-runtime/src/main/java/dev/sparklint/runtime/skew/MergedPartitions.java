package dev.sparklint.runtime.skew;

import dev.sparklint.runtime.events.Branch;
import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.events.Tuning;
import java.util.List;

/**
 * Sees a hot partition through tasks that each read several. Adaptive execution fills a task up to
 * a target size and adds a small remainder to the last, so a task far above that has one large
 * partition.
 */
final class MergedPartitions {
  /** It works from sizes that are up to a tenth off. */
  private static final double ERROR = 1.1;

  private final Reading reading;
  private final List<Task> tasks;
  private final double bytes;
  private final double remainder;
  private final double target;

  /** The number after that of its last task. */
  private final int end;

  MergedPartitions(Stage stage, Branch branch, Reading reading, List<Task> tasks) {
    this.reading = reading;
    this.tasks = tasks;
    this.end = branch.start() + branch.size();
    this.bytes = Math.max(1, tasks.stream().mapToLong(Task::bytes).sum());
    this.remainder = reading.tuning().amount(Tuning.LEAST_SIZE);
    // The inputs of a union share the tasks by their size.
    double ofStage =
        Math.max(
            bytes,
            (double)
                stage.branches().stream()
                    .filter(MergedPartitions::mayBeMerged)
                    .flatMap(each -> each.tasks().stream())
                    .mapToLong(Task::bytes)
                    .sum());
    double aimedAt =
        Math.max(
            1, Math.round(branch.parallelism() * bytes / ofStage / (ofStage > bytes ? ERROR : 1)));
    this.target =
        Math.max(
            remainder,
            Math.min((double) reading.tuning().amount(Tuning.ADVISORY_SIZE), bytes / aimedAt));
  }

  private static boolean mayBeMerged(Branch branch) {
    Reading reading = branch.reading();
    return reading == null
        || !reading.exchange().requested()
        || reading.mode() != Reading.Mode.ONE_FOR_EACH_TASK;
  }

  boolean holdHotOne(Task top) {
    double size = top.bytes();
    if (reading.exchange().partitioning().equals("hash")
        && tasks.stream()
            .noneMatch(task -> !task.equals(top) && task.bytes() > 2 * target + remainder)) {
      // The rows of one key compress well. Hashed evenly, records would go with bytes,
      // unless another task holds a partition of wide rows.
      size =
          Math.max(
              size,
              bytes * top.records() / Math.max(1, tasks.stream().mapToLong(Task::records).sum()));
    }
    double partition = size - 2 * remainder;
    double others = Math.max(0, bytes - size) / Math.max(1, reading.partitions() - 1);
    boolean mayBeLast = top.partition() < 0 || top.partition() + 1 >= end;
    return size > ERROR * Math.max(target, targetThatShows(top)) + (mayBeLast ? remainder : 0)
        && partition >= HotStage.TIMES_ITS_PEERS * others;
  }

  /** The log may not have all that decides the target, but the other tasks were filled up to it. */
  private double targetThatShows(Task top) {
    long[] others =
        tasks.stream().filter(task -> !task.equals(top)).mapToLong(Task::bytes).sorted().toArray();
    return others.length == 0 ? 0 : (double) others[(others.length - 1) / 2];
  }
}
