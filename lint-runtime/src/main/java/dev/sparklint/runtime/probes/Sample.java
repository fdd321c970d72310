package dev.sparklint.runtime.probes;

import dev.sparklint.runtime.agent.Probe;
import java.util.List;

/**
 * What one probe saw in one attempt at a task, or outside all tasks of one JVM.
 *
 * @param stage -1 outside tasks
 * @param attempt Spark's id for it, which is higher for a later one
 * @param digest of all the values, in any order; 0 if none could be read
 * @param sameAsPrevious how many of the values equal the one before
 * @param start in milliseconds since the epoch, like {@code end}
 * @param head the fingerprints of the first few values
 * @param first words for the first value
 */
public record Sample(
    Point point,
    String jvm,
    int stage,
    int partition,
    long attempt,
    long count,
    long digest,
    long sameAsPrevious,
    long start,
    long end,
    List<String> head,
    String first) {
  public boolean inTask() {
    return stage >= 0;
  }

  public boolean onExecutor() {
    return jvm.startsWith(Probe.EXECUTOR);
  }

  public boolean isOpaque() {
    return digest == 0;
  }

  public static long total(List<Sample> samples) {
    return samples.stream().mapToLong(Sample::count).sum();
  }
}
