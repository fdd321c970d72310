package dev.sparklint.runtime.skew;

import dev.sparklint.runtime.events.Task;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * How one measure is spread over the tasks of a stage.
 *
 * @param top the task with the most
 * @param typical the mean or the median of the others, whichever is larger, so that neither many
 *     empty tasks nor a few large ones make the top one stand out
 */
public record Spread(Task top, long most, long total, long typical, long least, long second) {
  /** Takes at least one task. */
  public static Spread of(List<Task> tasks, ToLongFunction<Task> measure) {
    Task top = tasks.stream().max(Comparator.comparingLong(measure)).orElseThrow();
    long[] values = tasks.stream().mapToLong(measure).sorted().toArray();
    int peers = values.length - 1;
    long most = values[peers];
    long total = tasks.stream().mapToLong(measure).sum();
    if (peers == 0) {
      return new Spread(top, most, total, most, most, most);
    }
    long typical = Math.max(values[peers / 2], (total - most) / peers);
    return new Spread(top, most, total, typical, values[0], values[peers - 1]);
  }

  public boolean standsOut(int times, long floor) {
    return most >= floor && most >= times * typical && most > least;
  }

  /** The top task's part of the total, in words. */
  String share() {
    long percent = Math.round(100.0 * most / Math.max(1, total));
    return percent == 0 ? "under 1%" : percent + "%";
  }
}
