package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Location;
import dev.sparklint.rules.Steps;
import dev.sparklint.runtime.probes.Point;
import dev.sparklint.runtime.probes.Recording;
import dev.sparklint.runtime.probes.Sample;
import dev.sparklint.runtime.skew.Amounts;
import dev.sparklint.runtime.skew.Recomputed;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges a finding by how often its code ran for each record. */
final class RepeatVerdicts {
  private final Runs runs;
  private final Diagnostic finding;
  private final List<Location> actions;

  RepeatVerdicts(Runs runs, Diagnostic finding) {
    this.runs = runs;
    this.finding = finding;
    this.actions = Spots.steps(finding, Steps.RUN_BY);
  }

  Verdict ofEffect(List<Point> uses) {
    return repeated(uses, true)
        .orElseGet(() -> once(uses, "; a retry or a lost cache would repeat it"));
  }

  /** Spark drops the updates of a failed attempt. */
  Verdict ofAccumulator(List<Point> uses) {
    return repeated(uses, false)
        .or(() -> readTooEarly(uses))
        .or(() -> lostWithAttempt(uses))
        .orElseGet(() -> once(uses, ""));
  }

  Verdict ofUdf(List<Point> uses) {
    return severalForARow(uses)
        .orElseGet(
            () ->
                isOncePerRow(uses)
                    ? Verdict.notReproduced(finding, "each query called it once for each row")
                    : Verdict.notObservable(
                        finding, "the run does not show how many rows the calls were for"));
  }

  Verdict ofDraws(List<Point> draws) {
    for (Observed run : runs.both().toList()) {
      Optional<Repetition> found =
          repetitionsIn(run, draws, false).filter(Repetition::gaveOtherValues).findFirst();
      if (found.isPresent()) {
        return Verdict.confirmed(
            finding, "the draw ran " + found.get().account() + ", and gave other values each time");
      }
    }
    return once(draws, "; a lost cache would draw again");
  }

  Verdict ofResource(List<Point> uses) {
    List<Sample> tasks =
        runs.both()
            .map(run -> run.probes.inTasks(uses))
            .max(Comparator.comparingLong(Sample::total))
            .orElseThrow();
    long most = tasks.stream().mapToLong(Sample::count).max().orElse(0);
    if (most > 1) {
      return Verdict.confirmed(
          finding,
          "it was made %s, by one task %s"
              .formatted(Amounts.times(Sample.total(tasks)), Amounts.times(most)));
    }
    return tasks.stream().anyMatch(task -> runs.local().rowsOf(task) > 1)
        ? Verdict.notReproduced(finding, "no task made it more than once")
        : Verdict.notObservable(finding, "no task is known to have had more than one record");
  }

  /** From the event logs, since the work need not be in a function. */
  Verdict ofLineage() {
    return runs.both()
        .flatMap(run -> run.recomputed.stream())
        .flatMap(each -> each.forActions(finding.path(), finding.identity().member()).stream())
        .max(Recomputed.BY_WORK)
        .map(
            each ->
                Verdict.confirmed(finding, "the event log shows its input in " + each.account()))
        .orElseGet(
            () ->
                !actions.isEmpty() && actions.stream().anyMatch(runs::neverRan)
                    ? Verdict.notExercised(finding, "not all of its actions ran")
                    : Verdict.notObservable(
                        finding,
                        "the event log shows no input that these actions read in full more than once"));
  }

  private Optional<Verdict> repeated(List<Point> uses, boolean retriesCount) {
    return runs.both()
        .flatMap(run -> repetitionsIn(run, uses, retriesCount))
        .max(Comparator.comparingInt(each -> each.passes().size()))
        .map(each -> Verdict.confirmed(finding, "it ran " + each.account()))
        .or(() -> severalForARow(uses));
  }

  private Stream<Repetition> repetitionsIn(Observed run, List<Point> uses, boolean retriesCount) {
    return uses.stream()
        .map(use -> run.probes.inTasks(List.of(use)))
        .flatMap(
            samples ->
                Repetition.among(
                    retriesCount ? samples : lastAttempts(samples), run.probes, !actions.isEmpty())
                    .stream());
  }

  private static List<Sample> lastAttempts(List<Sample> samples) {
    return List.copyOf(
        samples.stream()
            .collect(
                Collectors.toMap(
                    each -> List.of(each.stage(), each.partition()),
                    each -> each,
                    BinaryOperator.maxBy(Comparator.comparingLong(Sample::attempt)),
                    LinkedHashMap::new))
            .values());
  }

  /** The optimizer copies a UDF into a filter, and the copies then run one after the other. */
  private Optional<Verdict> severalForARow(List<Point> uses) {
    Observed run = runs.local();
    return run.probes.inTasks(uses).stream()
        .filter(use -> run.rowsOf(use) > 0 && use.count() > run.rowsOf(use))
        .flatMap(use -> run.probes.inputsOf(use).stream())
        .filter(
            input ->
                input.count() > run.rowsOf(input) + 1
                    && input.sameAsPrevious() >= input.count() - run.rowsOf(input))
        .filter(input -> !input.isOpaque() || finding.rule().equals("nondeterministic-udf"))
        .findFirst()
        .map(
            input ->
                Verdict.confirmed(
                    finding,
                    "a task of stage %s called it %s for %s rows"
                        .formatted(
                            input.stage(),
                            Amounts.times(input.count()),
                            Amounts.count(run.rowsOf(input)))));
  }

  private boolean isOncePerRow(List<Point> uses) {
    List<Sample> tasks = runs.local().probes.inTasks(uses);
    return !tasks.isEmpty()
        && tasks.stream().allMatch(task -> task.count() <= runs.local().rowsOf(task));
  }

  /** A retry that finds the partition cached does not make the updates again. */
  private Optional<Verdict> lostWithAttempt(List<Point> uses) {
    Observed run = runs.local();
    return lastAttempts(run.probes.inTasks(uses)).stream()
        .filter(run::isOfFailedAttempt)
        .findFirst()
        .map(
            lost ->
                Verdict.confirmed(
                    finding,
                    "task %s of stage %s made its updates only in an attempt that failed, so Spark dropped them"
                        .formatted(lost.partition(), lost.stage())));
  }

  private Optional<Verdict> readTooEarly(List<Point> uses) {
    Recording probes = runs.local().probes;
    long firstUpdate = probes.inTasks(uses).stream().mapToLong(Sample::start).min().orElse(0);
    return Spots.steps(finding, Steps.READ_TOO_EARLY).stream()
        .filter(
            read ->
                probes.of(probes.pointsAt(read, Point.Kind.LINE)).stream()
                    .anyMatch(sample -> !sample.inTask() && sample.start() < firstUpdate))
        .findFirst()
        .map(
            read ->
                Verdict.confirmed(
                    finding, "the driver read it at " + read + " before the first update"));
  }

  /**
   * Where stages share a partition, their records may overlap in ways that the probes do not keep.
   */
  private Verdict once(List<Point> uses, String more) {
    boolean apart =
        runs.both()
            .map(run -> run.probes.inTasks(uses))
            .allMatch(
                samples ->
                    samples.stream().map(Sample::partition).distinct().count()
                        == lastAttempts(samples).size());
    if (!apart) {
      return Verdict.notObservable(
          finding, "it ran in several stages, but not for the very same records");
    }
    return actions.stream().anyMatch(runs::neverRan)
        ? Verdict.notExercised(finding, "not all of its actions ran")
        : Verdict.notReproduced(finding, "each partition was computed once" + more);
  }
}
