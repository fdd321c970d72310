package dev.sparklint.runtime.confirm;

import dev.sparklint.rules.Reruns;
import dev.sparklint.runtime.probes.Recording;
import dev.sparklint.runtime.probes.Sample;
import dev.sparklint.runtime.skew.Amounts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Tasks that ran one piece of code for the same records.
 *
 * @param passes for each pass, what the probe on that code saw
 */
record Repetition(List<List<Sample>> passes, boolean whole) {
  /** A probe's sample beside that of the records that its method got. */
  private record Fed(Sample use, Sample input) {}

  /**
   * The largest among the samples of one probe.
   *
   * @param withinStages whether two tasks of one stage may be passes, as over both inputs of a
   *     union
   */
  static Optional<Repetition> among(List<Sample> samples, Recording probes, boolean withinStages) {
    List<Fed> tasks =
        samples.stream()
            .flatMap(use -> probes.inputsOf(use).map(input -> new Fed(use, input)).stream())
            .toList();
    return ofStages(tasks).or(() -> ofTasks(tasks, withinStages));
  }

  /** Two queries may cut the same rows into other partitions. */
  private static Optional<Repetition> ofStages(List<Fed> tasks) {
    return tasks.stream()
        .filter(task -> !task.input().isOpaque())
        .collect(
            Collectors.groupingBy(task -> task.use().stage(), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .collect(
            Collectors.groupingBy(
                stage -> stage.stream().mapToLong(task -> task.input().digest()).sum()))
        .values()
        .stream()
        .filter(stages -> stages.size() > 1)
        .max(Comparator.comparingInt(List::size))
        .map(
            stages ->
                new Repetition(
                    stages.stream().map(stage -> stage.stream().map(Fed::use).toList()).toList(),
                    true));
  }

  private static Optional<Repetition> ofTasks(List<Fed> tasks, boolean withinStages) {
    return tasks.stream()
        .collect(Collectors.groupingBy(task -> likenessOf(task, withinStages)))
        .values()
        .stream()
        .filter(same -> same.size() > 1)
        .max(Comparator.comparingInt(List::size))
        .map(
            same -> new Repetition(same.stream().map(task -> List.of(task.use())).toList(), false));
  }

  /** Varied first records tell a partition even if one pass stops early, as for a {@code show}. */
  private static Object likenessOf(Fed task, boolean withinStages) {
    Sample input = task.input();
    if (input.isOpaque()) {
      return input.count() > 1 ? List.of(input.partition(), input.count()) : task;
    }
    boolean varied = Set.copyOf(input.head()).size() > Math.max(2, input.head().size() / 2);
    return List.of(withinStages ? -1 : input.partition(), varied ? input.head() : input.digest());
  }

  /** Of a pass that may have stopped early, only the first values can be compared. */
  boolean gaveOtherValues() {
    return passes.stream()
            .map(pass -> whole ? pass.stream().mapToLong(Sample::digest).sum() : pass.get(0).head())
            .distinct()
            .count()
        > 1;
  }

  private long calls() {
    return passes.stream().mapToLong(Sample::total).sum();
  }

  String account() {
    List<String> stages =
        passes.stream().map(pass -> String.valueOf(pass.get(0).stage())).distinct().toList();
    return "%s for the same records%s, with %s calls in stage%s %s"
        .formatted(
            Amounts.times(passes.size()),
            whole ? "" : " of a partition",
            Amounts.count(calls()),
            stages.size() > 1 ? "s" : "",
            Reruns.listed(stages));
  }
}
