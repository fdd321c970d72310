package dev.sparklint.runtime.skew;

import dev.sparklint.findings.TaskChart;
import dev.sparklint.runtime.events.Task;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Picks the tasks that a chart shows. */
public final class Charts {
  private static final int CHARTED_TASKS = 100;
  private static final int CHARTED_BUSIEST = 10;

  private Charts() {}

  /** Of a large stage, the busiest tasks and evenly spaced ranks of the rest. */
  public static TaskChart of(
      int stage, List<Task> tasks, ToLongFunction<Task> measure, String unit) {
    List<Task> ranked =
        tasks.stream().sorted(Comparator.comparingLong(measure).reversed()).toList();
    long start = ranked.stream().mapToLong(Task::launched).filter(time -> time > 0).min().orElse(0);
    int shown = Math.min(ranked.size(), CHARTED_TASKS);
    List<TaskChart.Bar> bars =
        IntStream.range(0, shown)
            .map(
                i ->
                    i < CHARTED_BUSIEST || shown == ranked.size()
                        ? i
                        : spacedRank(i, ranked.size()))
            .mapToObj(ranked::get)
            .map(
                task ->
                    new TaskChart.Bar(
                        task.partition(),
                        task.executor(),
                        measure.applyAsLong(task),
                        Math.max(0, task.launched() - start),
                        task.finished() - task.launched()))
            .toList();
    return new TaskChart(stage, unit, ranked.size(), bars);
  }

  private static int spacedRank(int i, int tasks) {
    long rest = tasks - 1L - CHARTED_BUSIEST;
    return CHARTED_BUSIEST
        + (int) ((i - CHARTED_BUSIEST) * rest / (CHARTED_TASKS - 1 - CHARTED_BUSIEST));
  }
}
