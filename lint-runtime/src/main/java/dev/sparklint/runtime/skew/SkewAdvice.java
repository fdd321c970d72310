package dev.sparklint.runtime.skew;

import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.events.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Says what would spread the work of a stage. */
final class SkewAdvice {
  private static final String SALT =
      "count the rows for each key to find the hot one, then handle it apart or add a salt computed from the row";

  private SkewAdvice() {}

  static String of(HotStage stage) {
    Reading reading = stage.branch().reading();
    if (stage.kind() == HotStage.Kind.ALONE) {
      return forOneTask(stage, reading);
    } else if (reading == null) {
      return !(stage.source() instanceof ShuffleSource.RddCall rdd)
              || !rdd.callSite().method().startsWith("group")
          ? SALT
          : "combine before the shuffle, as reduceByKey and aggregateByKey do, or add a salt computed from the record";
    } else if (reading.join() != null) {
      return forJoin(stage, reading, reading.join());
    }
    if (reading.exchange().partitioning().equals("range")) {
      return "add a column with many values to the end of the sort key";
    }
    return reading.exchange().requested()
        ? "widen the key or add a salt computed from the row, or repartition by number alone; AQE does not split a repartition, but after hint(\"rebalance\") it splits a partition that is above "
            + Tuning.ADVISORY_SIZE
            + ", now "
            + Amounts.bytes(reading.tuning().amount(Tuning.ADVISORY_SIZE))
        : SALT + "; AQE does not split a window or a group";
  }

  private static String forOneTask(HotStage stage, @Nullable Reading reading) {
    if (stage.reads().top().records() == 0) {
      return "give it more partitions: split a file that cannot be split, read JDBC with a partitionColumn, drop a coalesce(1), or repartition() after the read";
    } else if (reading != null && reading.mode() == Reading.Mode.MERGED) {
      return "AQE merged the partitions as they hold few bytes; lower "
          + Tuning.LEAST_SIZE
          + ", or repartition() by number before the costly step";
    } else if (reading != null
        && reading.exchange().use() == ShuffleSource.Use.WINDOW
        && reading.partitions() == 0) {
      return "give the window a partitionBy()";
    }
    return "keep more than one partition until the costly steps are done; look for repartition(1), coalesce(1) or a limit";
  }

  private static String forJoin(HotStage stage, Reading reading, Reading.Join join) {
    Tuning tuning = reading.tuning();
    if (reading.mode() == Reading.Mode.SPLIT) {
      return "AQE split the join, but cannot go below what one map task wrote; repartition() that side by number first, or "
          + SALT;
    } else if (!canSplit(join)) {
      return "AQE cannot split the "
          + (join.left() ? "left" : "right")
          + " side of a "
          + join.type()
          + " join, whatever the settings; "
          + SALT;
    } else if (!join.plain()) {
      return "AQE splits a join only if both sides come straight from the join's own shuffles, and here one is repartitioned, grouped, joined or bucketed by the key already; drop a repartition() before the join, or "
          + SALT;
    }
    if (join.feedsKeyedWork() && !tuning.isOn(Tuning.FORCES_SPLIT)) {
      return "AQE does not split a join before a later step by the same key; "
          + Tuning.FORCES_SPLIT
          + "=true makes it, but the hot key may then meet in that step's shuffle, so first "
          + SALT;
    }
    List<String> reasons = new ArrayList<>();
    List<String> settings = new ArrayList<>();
    BiConsumer<String, String> because =
        (reason, setting) -> {
          reasons.add(reason);
          settings.add(setting);
        };
    if (!join.adaptive()) {
      because.accept("it is off for this query", Tuning.ADAPTIVE + "=true");
    }
    if (!tuning.isOn(Tuning.SPLITS)) {
      because.accept("skew joins are off", Tuning.SPLITS + "=true");
    }
    long bytes = stage.reads().top().bytes();
    // The task's bytes are those of both sides, and of any partitions that were merged in.
    if (bytes
        < 2
            * Math.max(
                tuning.amount(Tuning.SPLIT_THRESHOLD), tuning.amount(Tuning.ADVISORY_SIZE))) {
      String size = Math.max(1, bytes / 8 / 1024) + "k";
      because.accept(
          "the partition has at most "
              + Amounts.bytes(bytes)
              + ", and the threshold is "
              + Amounts.bytes(tuning.amount(Tuning.SPLIT_THRESHOLD)),
          Tuning.SPLIT_THRESHOLD + "=" + size);
      settings.add(Tuning.ADVISORY_SIZE + "=" + size);
    }
    if (reading.mode() == Reading.Mode.ONE_FOR_EACH_TASK
        && bytes
            <= tuning.amount(Tuning.SPLIT_FACTOR)
                * Spread.of(stage.branch().withUnfinished(), Task::bytes).typical()) {
      because.accept(
          "in bytes it is within " + tuning.amount(Tuning.SPLIT_FACTOR) + " times the median",
          Tuning.SPLIT_FACTOR + "=2");
    }

    return reasons.isEmpty()
        ? "AQE cannot split what one map task wrote; repartition() that side by number first, or "
            + SALT
        : "AQE did not split the join, because "
            + String.join("; and ", reasons)
            + "; set "
            + String.join(" ", settings)
            + ", or broadcast() the other side";
  }

  private static boolean canSplit(Reading.Join join) {
    return join.type().matches(join.left() ? "|Inner|Cross|Left.*" : "|Inner|Cross|RightOuter");
  }
}
