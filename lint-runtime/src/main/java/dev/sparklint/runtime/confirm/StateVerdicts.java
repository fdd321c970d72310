package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Location;
import dev.sparklint.report.Summary;
import dev.sparklint.rules.Steps;
import dev.sparklint.runtime.probes.Point;
import dev.sparklint.runtime.probes.Sample;
import dev.sparklint.runtime.probes.Watch;
import dev.sparklint.runtime.skew.Amounts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges a finding by what its code saw of shared state, and in which JVM it ran. */
final class StateVerdicts {
  private static final Set<String> DEFAULTS = Set.of("null", "0", "0.0", "false");

  private final Runs runs;
  private final Diagnostic finding;
  private final Watch effect;

  StateVerdicts(Runs runs, Diagnostic finding, Watch effect) {
    this.runs = runs;
    this.finding = finding;
    this.effect = effect;
  }

  /** In local mode a task sees the driver's value. Empty if the values cannot be compared. */
  Optional<Verdict> ofStatic() {
    List<Sample> local = valuesIn(runs.local());
    List<Sample> cluster = valuesIn(runs.cluster()).stream().filter(Sample::onExecutor).toList();
    if (local.isEmpty() || cluster.isEmpty()) {
      return Optional.empty();
    }
    Set<String> drivers =
        local.stream().map(read -> read.head().get(0)).collect(Collectors.toSet());
    Sample other =
        cluster.stream()
            .filter(read -> !drivers.contains(read.head().get(0)))
            .findFirst()
            .orElse(null);
    if (other != null) {
      String words =
          other.first().equals(local.get(0).first()) ? "one with other contents" : other.first();
      return Optional.of(
          Verdict.confirmed(
              finding,
              "tasks read "
                  + local.get(0).first()
                  + " in local mode, and "
                  + words
                  + " on the cluster"));
    }
    // A project's object is only read some levels deep.
    return Optional.of(local.get(0))
        .filter(read -> !read.isOpaque() && !read.first().matches("a \\w+"))
        .map(
            read ->
                Verdict.notReproduced(
                    finding, "tasks read the same in both runs: " + read.first()));
  }

  /** Empty where a task may have changed what its reader sees: in the same JVM. */
  Optional<Verdict> ofLostChange() {
    List<Sample> remote =
        runs.cluster().probes.inTasks(runs.usesAt(effect)).stream()
            .filter(Sample::onExecutor)
            .toList();
    List<Location> reads = Spots.steps(finding, Steps.READ_ON_DRIVER);
    if (remote.isEmpty() || !Spots.steps(finding, Steps.READ_BY_LATER_TASK).isEmpty()) {
      return Optional.empty();
    } else if (reads.stream().anyMatch(runs::neverRan)) {
      return Optional.of(
          Verdict.notExercised(finding, "the driver never read it at " + reads.get(0)));
    }
    long jvms = remote.stream().map(Sample::jvm).distinct().count();
    return Optional.of(
        Verdict.confirmed(
            finding,
            "on the cluster the change ran %s, on the %s of %s and not on the driver's%s"
                .formatted(
                    Amounts.times(Sample.total(remote)),
                    jvms == 1 ? "copy" : "copies",
                    Summary.count((int) jvms, "executor"),
                    reads.isEmpty() ? "" : ", which was read at " + reads.get(0))));
  }

  Verdict ofDrained() {
    Location drain = Spots.steps(finding, Steps.DRAINED_BY).get(0);
    Runs drained = runs.within(drain);
    return runs.ranInTask(drain)
            && drained.both().anyMatch(run -> !run.probes.inTasks(runs.usesAt(effect)).isEmpty())
        ? Verdict.confirmed(
            finding,
            "a task drained the iterator at " + drain + ", and went on to " + effect.lines())
        : Verdict.notExercised(finding, "no task ran both");
  }

  Verdict ofTransient() {
    List<Sample> reads = runs.both().flatMap(run -> valuesIn(run).stream()).toList();
    return reads.stream()
        .filter(read -> DEFAULTS.contains(read.first()))
        .findFirst()
        .map(
            read ->
                Verdict.confirmed(
                    finding, "a task read " + read.first() + " from " + read.point().name()))
        .orElseGet(
            () ->
                reads.isEmpty()
                    ? Verdict.notObservable(finding, "the field's value could not be watched")
                    : Verdict.notReproduced(finding, "each task found a value in it"));
  }

  Verdict ofUnsafeStatic() {
    for (Observed run : runs.both().toList()) {
      Map<String, Sample> latest = new HashMap<>();
      for (Sample use :
          run.probes.inTasks(runs.usesAt(effect)).stream()
              .sorted(Comparator.comparingLong(Sample::start))
              .toList()) {
        Sample before = latest.put(use.jvm(), use);
        if (before != null && before.attempt() != use.attempt() && use.start() < before.end()) {
          return Verdict.confirmed(
              finding,
              "%s, tasks %s and %s of stage %s were using it at the same time in one JVM; whether that spoiled a value is chance"
                  .formatted(run.where, before.partition(), use.partition(), use.stage()));
        }
      }
    }
    return Verdict.notReproduced(finding, "no two tasks of one JVM used it at the same time");
  }

  Verdict ofCopiedGenerator() {
    List<Point> draws = runs.pointsAt(effect, Point.Kind.RESULT);
    boolean comparable = false;
    for (Observed run : runs.both().toList()) {
      Map<List<Object>, Sample> firstOfStage = new HashMap<>();
      for (Sample task :
          run.probes.inTasks(draws).stream()
              .filter(each -> Set.copyOf(each.head()).size() > 1)
              .toList()) {
        Sample first =
            firstOfStage.computeIfAbsent(List.of(task.point(), task.stage()), key -> task);
        int both = Math.min(first.head().size(), task.head().size());
        if (first.partition() != task.partition()
            && first.head().subList(0, both).equals(task.head().subList(0, both))) {
          return Verdict.confirmed(
              finding,
              "tasks %s and %s of stage %s drew the same first %s values"
                  .formatted(first.partition(), task.partition(), task.stage(), both));
        }
        comparable |= first.partition() != task.partition();
      }
    }
    return comparable
        ? Verdict.notReproduced(finding, "the tasks drew different values")
        : Verdict.notObservable(
            finding, "no two tasks of a stage drew values that can be compared");
  }

  /** Those of the field, or of the call that stands for it. */
  private List<Sample> valuesIn(Observed run) {
    List<Point> fields = runs.pointsAt(effect, Point.Kind.FIELD);
    return run.probes.inTasks(fields.isEmpty() ? runs.pointsAt(effect, Point.Kind.RESULT) : fields);
  }
}
