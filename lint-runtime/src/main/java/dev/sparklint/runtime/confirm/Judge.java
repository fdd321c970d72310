package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.runtime.events.Failure;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.probes.Point;
import dev.sparklint.runtime.probes.Sample;
import dev.sparklint.runtime.probes.Watch;
import dev.sparklint.runtime.skew.Amounts;
import dev.sparklint.runtime.skew.Locator;
import dev.sparklint.runtime.skew.MeasuredRepeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds each finding against two runs. Where they cannot decide, it says so. */
final class Judge {
  private final List<Diagnostic> findings;
  private final Runs runs;
  private final Observed local;
  private final Observed cluster;
  private final KeyVerdicts keys;

  Judge(List<Diagnostic> findings, Runs runs, Locator locator) {
    this.findings = findings;
    this.runs = runs;
    this.local = runs.local();
    this.cluster = runs.cluster();
    this.keys = new KeyVerdicts(runs, locator);
  }

  List<Verdict> verdicts() {
    return findings.stream().map(this::verdict).toList();
  }

  /** Failures that are the symptom of no finding, each with where it happened. */
  List<String> unpredicted() {
    return runs.both()
        .flatMap(
            run ->
                run.failures().stream()
                    .filter(
                        failure ->
                            findings.stream()
                                .noneMatch(finding -> ran(finding) && predicts(finding, failure)))
                    .map(failure -> describe(failure, run)))
        .toList();
  }

  private Verdict verdict(Diagnostic finding) {
    return ran(finding)
        ? thrown(finding).orElseGet(() -> withoutException(finding))
        : notRun(finding);
  }

  private Verdict withoutException(Diagnostic finding) {
    String rule = finding.rule();
    if (Symptoms.PROBED.contains(rule)) {
      return probed(finding);
    } else if (rule.equals("hardcoded-master")) {
      return master(finding);
    } else if (rule.equals(MeasuredRepeats.RULE) || rule.equals("ineffective-cache")) {
      return new RepeatVerdicts(runs, finding).ofLineage();
    } else if (Symptoms.UNEVEN.contains(rule)) {
      return keys.verdict(finding);
    } else if (Symptoms.CLUSTER_ONLY.contains(rule)) {
      return differing(finding);
    } else if (Symptoms.THROWING.contains(rule)) {
      return notThrown(finding);
    }
    return Verdict.notObservable(
        finding, "this hazard left no trace that these runs record; check the job's results");
  }

  private Verdict notThrown(Diagnostic finding) {
    List<Point> calls =
        Spots.effectOf(finding)
            .filter(any -> finding.rule().equals("driver-api-in-task"))
            .map(runs::usesAt)
            .orElse(List.of());
    if (runs.both()
        .flatMap(run -> run.failures().stream())
        .anyMatch(failure -> Symptoms.explains(finding, failure) && causesOf(failure).isEmpty())) {
      return Verdict.notObservable(
          finding, "an exception names its class, but other findings could be the cause as well");
    } else if (!local.succeeded() || !cluster.succeeded()) {
      return Verdict.notObservable(finding, "a run ended early for another reason");
    } else if (!calls.isEmpty() && calls.stream().noneMatch(runs::ran)) {
      return Verdict.notExercised(finding, "no task made the call");
    } else if (finding.rule().startsWith("captured-") && !runs.ranInTask(finding.location())) {
      return Verdict.notObservable(
          finding, "no task ran the function, and the job may have caught the exception");
    }
    return Verdict.notReproduced(finding, "both runs succeeded, and neither showed the exception");
  }

  private Verdict probed(Diagnostic finding) {
    Watch effect = Spots.effectOf(finding).orElse(null);
    List<Point> uses = effect == null ? List.of() : runs.usesAt(effect);
    if (effect == null || uses.isEmpty()) {
      return Verdict.notObservable(
          finding, "the flagged code is in no class that could be watched");
    } else if (uses.stream().noneMatch(runs::ran)) {
      return Verdict.notExercised(finding, "the flagged code at " + effect.lines() + " never ran");
    } else if (finding.rule().equals("discarded-transformation")) {
      long drops = Sample.total(local.probes.of(runs.pointsAt(effect, Point.Kind.DROP)));
      return drops > 0
          ? Verdict.confirmed(
              finding,
              "the call ran " + Amounts.times(drops) + ", and its result was thrown away at once")
          : Verdict.notObservable(finding, "the run does not show what became of the result");
    }
    Runs own = runs.within(finding.location());
    if (runs.ranInTask(finding.location())
        && own.both().allMatch(run -> run.probes.inTasks(uses).isEmpty())) {
      return Verdict.notExercised(finding, "its tasks never got to " + effect.lines());
    } else if (runs.both().allMatch(run -> run.probes.inTasks(uses).isEmpty())) {
      return Verdict.notObservable(
          finding,
          "no task ran the code at "
              + effect.lines()
              + "; Spark computes built-in functions, and those on the driver's own rows, by itself");
    }
    RepeatVerdicts repeats = new RepeatVerdicts(own, finding);
    StateVerdicts state = new StateVerdicts(own, finding, effect);
    return switch (finding.rule()) {
      case "external-effect-in-transformation" -> repeats.ofEffect(uses);
      case "accumulator-in-transformation" -> repeats.ofAccumulator(uses);
      case "nondeterministic-udf" -> repeats.ofUdf(uses);
      case "nondeterministic-reuse" -> repeats.ofDraws(runs.pointsAt(effect, Point.Kind.RESULT));
      case "resource-per-record" -> repeats.ofResource(uses);
      case "copied-random-state" -> state.ofCopiedGenerator();
      case "iterator-consumed-twice" -> state.ofDrained();
      case "transient-read" -> state.ofTransient();
      case "shared-unsafe-static" -> state.ofUnsafeStatic();
      case "driver-initialized-static" -> state.ofStatic().orElseGet(() -> differing(finding));
      default -> state.ofLostChange().orElseGet(() -> differing(finding));
    };
  }

  private Verdict notRun(Diagnostic finding) {
    return Verdict.notExercised(
        finding,
        local.succeeded() ? "this line never ran" : "this line had not run when the job ended");
  }

  private boolean ran(Diagnostic finding) {
    return finding.rule().equals("version-mismatch") || !runs.neverRan(finding.location());
  }

  private Optional<Verdict> thrown(Diagnostic finding) {
    List<String> evidence = new ArrayList<>();
    List<String> stack = List.of();
    for (Observed run : List.of(local, cluster)) {
      Optional<Failure> failure =
          run.failures().stream().filter(one -> causesOf(one).contains(finding)).findFirst();
      if (failure.isPresent()) {
        evidence.add(describe(failure.get(), run));
        stack = failure.get().serializationStack();
      }
    }
    stack.forEach(line -> evidence.add("  " + line));
    return evidence.isEmpty()
        ? Optional.empty()
        : Optional.of(new Verdict(finding, Verdict.Status.CONFIRMED, evidence));
  }

  /**
   * Of the findings that predict it, those at its lines; else the only one, as a class's name may
   * fit several.
   */
  private List<Diagnostic> causesOf(Failure failure) {
    List<Diagnostic> possible =
        findings.stream().filter(finding -> ran(finding) && predicts(finding, failure)).toList();
    List<Frame> calls = Stream.concat(failure.frames().stream(), failure.stage().stream()).toList();
    List<Diagnostic> touched =
        possible.stream().filter(finding -> Spots.touch(finding, calls)).toList();
    List<Diagnostic> near =
        possible.stream()
            .filter(
                finding ->
                    calls.stream()
                        .anyMatch(
                            call ->
                                call.isIn(finding.location().file())
                                    && call.isInMember(finding.identity().member())))
            .toList();
    return !touched.isEmpty()
        ? touched
        : near.size() == 1 ? near : possible.size() == 1 ? possible : List.of();
  }

  /** What fails in one JVM as well is not the fault of the deployment. */
  private boolean predicts(Diagnostic finding, Failure failure) {
    boolean needsCluster =
        Set.of("driver-initialized-static", "driver-local-resource").contains(finding.rule());
    return Symptoms.explains(finding, failure)
        && !(needsCluster
            && local.failures().stream().anyMatch(other -> other.kind().equals(failure.kind())));
  }

  private Verdict master(Diagnostic finding) {
    if (cluster.applications.isEmpty()) {
      return Verdict.notObservable(finding, "the job started no Spark context on the cluster");
    }
    return cluster.wentLocal()
        ? Verdict.confirmed(finding, "submitted to the cluster, the job ran in local mode instead")
        : Verdict.notReproduced(finding, "the job ran on the cluster that it was submitted to");
  }

  /** Anything that a job prints may differ for another reason, so that alone confirms nothing. */
  private Verdict differing(Diagnostic finding) {
    if (!cluster.wasDistributed()) {
      return Verdict.notObservable(
          finding,
          "this shows only on a cluster, and "
              + (cluster.wentLocal() ? "the job chose a local master" : "none ran the job"));
    }
    OutputDifference difference = OutputDifference.of(local.stdout, cluster.stdout);
    if (!difference.exists()) {
      return Verdict.notObservable(
          finding, "the printed output shows no difference; files and tables were not compared");
    }
    List<String> evidence = new ArrayList<>(difference.evidence());
    Optional<String> moved =
        Optional.of(finding)
            .filter(any -> finding.rule().equals("unstable-key-hash"))
            .flatMap(keys::placedOtherwise);
    evidence.add(0, moved.orElse("the runs do not show that this finding is the cause, but"));
    return new Verdict(
        finding,
        moved.isPresent() ? Verdict.Status.CONFIRMED : Verdict.Status.NOT_OBSERVABLE,
        evidence);
  }

  private static String describe(Failure failure, Observed run) {
    String at = failure.frames().stream().findFirst().map(frame -> " at " + frame).orElse("");
    return run.where + at + ": " + failure.headline();
  }
}
