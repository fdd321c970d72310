package dev.sparklint.runtime.skew;

import dev.sparklint.findings.TaskChart;
import dev.sparklint.runtime.events.Branch;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.events.Tuning;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stage that waited for one task.
 *
 * @param reads in records, or in bytes if only those are uneven
 * @param savedMillis the wall time that an even spread would have saved
 */
public record HotStage(
    Path log,
    int id,
    Kind kind,
    Branch branch,
    List<Frame> action,
    Spread reads,
    Spread time,
    long savedMillis,
    TaskChart chart) {
  /** Hashing even keys gives up to about 2. */
  public static final int TIMES_ITS_PEERS = 4;

  private static final long FEWEST_RECORDS = 100_000;
  private static final long FEWEST_BYTES = 16L << 20;
  private static final long FEWEST_RECORDS_ALONE = 1_000_000;
  private static final long SHORTEST_MILLIS_ALONE = 10_000;

  /** Why one task had most of the work. */
  public enum Kind {
    HOT_PARTITION,
    /** The same, seen through tasks into which adaptive execution has merged the partitions. */
    HOT_AMONG_MERGED,
    /** The stage has no other task. */
    ALONE
  }

  private record Measure(ToLongFunction<Task> of, String unit, long floor) {}

  private static final Measure RECORDS = new Measure(Task::records, "records", FEWEST_RECORDS);
  private static final Measure BYTES = new Measure(Task::bytes, "bytes", FEWEST_BYTES);
  private static final Measure INPUT = new Measure(Task::inputRecords, "records", 0);

  /** A task is compared only with those that read the same shuffles. */
  static List<HotStage> in(Path log, Stage stage) {
    return stage.branches().stream().flatMap(branch -> of(log, stage, branch).stream()).toList();
  }

  private static Optional<HotStage> of(Path log, Stage stage, Branch branch) {
    List<Task> tasks = branch.withUnfinished();
    if (tasks.isEmpty()) {
      return Optional.empty();
    }
    Reading reading = branch.reading();
    Kind kind =
        reading != null && reading.mode() == Reading.Mode.MERGED
            ? Kind.HOT_AMONG_MERGED
            : Kind.HOT_PARTITION;
    for (Measure measure : List.of(RECORDS, BYTES)) {
      Spread reads = Spread.of(tasks, measure.of());
      if (reads.most() >= measure.floor() && isHot(stage, branch, tasks, reads)) {
        return Optional.of(measured(log, stage, branch, kind, measure));
      }
    }
    return isLargeAndAlone(stage, tasks.get(0), kind)
        ? Optional.of(
            measured(log, stage, branch, Kind.ALONE, tasks.get(0).records() > 0 ? RECORDS : INPUT))
        : Optional.empty();
  }

  private static boolean isHot(Stage stage, Branch branch, List<Task> tasks, Spread reads) {
    Reading reading = branch.reading();
    boolean standsOut = reads.standsOut(TIMES_ITS_PEERS, 0);
    if (reading == null || !reading.exchange().partitioning().matches("hash|range")) {
      return reading == null && standsOut && !isKeyless(branch.source());
    }
    return switch (reading.mode()) {
      case ONE_FOR_EACH_TASK -> standsOut;
      case MERGED ->
          stage.whole()
              && new MergedPartitions(stage, branch, reading, tasks).holdHotOne(reads.top());
      case SPLIT ->
          standsOut && reads.top().bytes() > reading.tuning().amount(Tuning.SPLIT_THRESHOLD);
      case BY_MAPPER -> false;
    };
  }

  private static boolean isKeyless(@Nullable ShuffleSource source) {
    return source instanceof ShuffleSource.RddCall rdd
        && rdd.callSite().method().matches("repartition|coalesce");
  }

  /** Where Spark has chosen one task for a small input, only a long time shows that to be wrong. */
  private static boolean isLargeAndAlone(Stage stage, Task task, Kind kind) {
    return stage.size() == 1
        && stage.whole()
        && stage.cores() != 1
        && (task.millis() >= SHORTEST_MILLIS_ALONE
            || (kind == Kind.HOT_PARTITION && task.records() >= FEWEST_RECORDS_ALONE));
  }

  private static HotStage measured(
      Path log, Stage stage, Branch branch, Kind kind, Measure measure) {
    List<Task> tasks = branch.withUnfinished();
    Spread reads = Spread.of(tasks, measure.of());
    List<Task> charted =
        tasks.stream().filter(task -> task.partition() >= 0 || task.equals(reads.top())).toList();
    return new HotStage(
        log,
        stage.id(),
        kind,
        branch,
        stage.action(),
        reads,
        Spread.of(tasks, Task::runMillis),
        savedMillis(stage, reads.top()),
        Charts.of(stage.id(), charted, measure.of(), measure.unit()));
  }

  /** The stage would still have had all its work to do, on the cores that it had. */
  private static long savedMillis(Stage stage, Task top) {
    List<Task> tasks =
        Stream.concat(stage.tasks().stream(), Stream.of(top).filter(task -> !task.succeeded()))
            .toList();
    long work = tasks.stream().mapToLong(Task::millis).sum();
    long slots = Math.max(2, stage.cores() > 0 ? stage.cores() : stage.size());
    long wall =
        tasks.stream().mapToLong(Task::finished).max().orElse(0)
            - tasks.stream()
                .filter(task -> task.finished() > 0)
                .mapToLong(Task::launched)
                .min()
                .orElse(0);
    // Other stages may have shared the cores, so the wall time alone says too much.
    return Math.max(
        0,
        Math.min(Math.max(wall, top.millis()) - work / slots, top.millis() - top.millis() / slots));
  }

  @Nullable ShuffleSource source() {
    return branch.source();
  }

  /** The job did not get past it. */
  boolean isUnfinished() {
    return !reads.top().succeeded();
  }
}
