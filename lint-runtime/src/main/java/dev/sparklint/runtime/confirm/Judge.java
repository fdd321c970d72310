package dev.sparklint.runtime.confirm;

import static dev.sparklint.runtime.confirm.Verdict.Status.CONFIRMED;
import static dev.sparklint.runtime.confirm.Verdict.Status.NOT_EXERCISED;
import static dev.sparklint.runtime.confirm.Verdict.Status.NOT_OBSERVABLE;
import static dev.sparklint.runtime.confirm.Verdict.Status.NOT_REPRODUCED;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Location;
import dev.sparklint.report.Bars;
import dev.sparklint.runtime.confirm.Computations.History;
import dev.sparklint.runtime.events.Failure;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.skew.Amounts;
import dev.sparklint.runtime.skew.HotStage;
import dev.sparklint.runtime.skew.Locator;
import dev.sparklint.runtime.skew.Spread;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds each finding against two runs. Where they cannot decide, it says so. */
final class Judge {
  private static final int FEWEST_RECORDS = 100;

  private final List<Diagnostic> findings;
  private final Observed local;
  private final Observed cluster;
  private final Predicate<Location> uncovered;
  private final Locator locator;

  /** Takes a test for the places that the local run did not reach. */
  Judge(
      List<Diagnostic> findings,
      Observed local,
      Observed cluster,
      Predicate<Location> uncovered,
      Locator locator) {
    this.findings = findings;
    this.local = local;
    this.cluster = cluster;
    this.uncovered = uncovered;
    this.locator = locator;
  }

  List<Verdict> verdicts() {
    return findings.stream().map(this::verdict).toList();
  }

  /** Failures that are the symptom of no finding, each with where it happened. */
  List<String> unpredicted() {
    List<String> lines = new ArrayList<>();
    for (Observed run : List.of(local, cluster)) {
      for (Failure failure : run.failures()) {
        if (findings.stream().noneMatch(finding -> ran(finding) && predicts(finding, failure))) {
          lines.add(describe(failure, run));
        }
      }
    }
    return lines;
  }

  private Verdict verdict(Diagnostic finding) {
    String rule = finding.rule();
    if (!ran(finding)) {
      return verdict(
          finding,
          NOT_EXERCISED,
          local.succeeded() ? "this line never ran" : "this line had not run when the job ended");
    }
    Optional<List<String>> thrown = thrown(finding);
    if (thrown.isPresent()) {
      return new Verdict(finding, CONFIRMED, thrown.get());
    }
    if (rule.equals("hardcoded-master")) {
      return master(finding);
    }
    if (Symptoms.REPEATING.contains(rule)) {
      return repeated(finding);
    }
    if (Symptoms.UNEVEN.contains(rule)) {
      return uneven(finding);
    }
    if (Symptoms.CLUSTER_ONLY.contains(rule)) {
      return differing(finding);
    }
    if (Symptoms.THROWING.contains(rule)) {
      return local.succeeded() && cluster.succeeded()
          ? verdict(
              finding, NOT_REPRODUCED, "both runs succeeded, and neither showed the exception")
          : verdict(finding, NOT_OBSERVABLE, "the job ended early for another reason");
    }
    return verdict(
        finding,
        NOT_OBSERVABLE,
        "this hazard leaves no trace that Spark records; check the job's results");
  }

  /**
   * Coverage misses a line that throws, and knows nothing of the cluster; stacks make up for it.
   */
  private boolean ran(Diagnostic finding) {
    return finding.rule().equals("version-mismatch")
        || !uncovered.test(finding.location())
        || runs()
            .flatMap(run -> run.failures().stream())
            .flatMap(failure -> failure.frames().stream())
            .anyMatch(frame -> Spots.covers(finding.location(), frame));
  }

  private Optional<List<String>> thrown(Diagnostic finding) {
    List<String> evidence = new ArrayList<>();
    List<String> stack = List.of();
    for (Observed run : List.of(local, cluster)) {
      Optional<Failure> failure =
          run.failures().stream().filter(one -> predicts(finding, one)).findFirst();
      if (failure.isPresent()) {
        evidence.add(describe(failure.get(), run));
        stack = failure.get().serializationStack();
      }
    }
    stack.forEach(line -> evidence.add("  " + line));
    return evidence.isEmpty() ? Optional.empty() : Optional.of(evidence);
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
      return verdict(finding, NOT_OBSERVABLE, "the job started no Spark context");
    }
    return cluster.wentLocal()
        ? verdict(finding, CONFIRMED, "submitted to the cluster, the job ran in local mode instead")
        : verdict(finding, NOT_REPRODUCED, "the job ran on the cluster that it was submitted to");
  }

  private Verdict repeated(Diagnostic finding) {
    List<History> histories =
        runs()
            .flatMap(run -> run.computations.stream())
            .flatMap(
                application ->
                    Spots.of(finding).stream()
                        .flatMap(spot -> application.at(spot).stream())
                        .limit(1))
            .toList();
    // Spark drops the accumulator updates of a failed attempt.
    boolean retryRepeats = finding.rule().equals("external-effect-in-transformation");
    for (History rdd : histories) {
      String what = rdd.callSite.method() + " at " + rdd.callSite;
      if (rdd.repeated) {
        return verdict(
            finding,
            CONFIRMED,
            what + " was computed more than once: in " + String.join(" and ", rdd.stages));
      }
      if (rdd.retried && retryRepeats) {
        return verdict(
            finding,
            CONFIRMED,
            what + " was computed again by a forced retry in " + rdd.stages.get(0));
      }
    }
    if (histories.isEmpty()) {
      return verdict(
          finding,
          NOT_OBSERVABLE,
          "no RDD of this line is in the event log, which has no lines for Datasets");
    }
    return verdict(
        finding,
        NOT_REPRODUCED,
        "each partition was computed once"
            + (retryRepeats ? "; a retry or a lost cache would repeat it" : ""));
  }

  private Verdict uneven(Diagnostic finding) {
    Optional<Stage> reader =
        Stream.of(cluster, local)
            .flatMap(run -> run.shuffles.values().stream())
            .filter(stage -> isMadeAt(stage, finding.location()))
            .findFirst();
    if (reader.isEmpty()) {
      return verdict(
          finding, NOT_OBSERVABLE, "no completed stage could be tied to this shuffle alone");
    }
    Stage stage = reader.get();
    Spread reads = Spread.of(stage.tasks(), Task::records);
    if (reads.total() < FEWEST_RECORDS) {
      return verdict(
          finding,
          NOT_OBSERVABLE,
          "only " + reads.total() + " records were shuffled, too few to judge");
    }
    boolean hot =
        stage.size() == 1 || reads.standsOut(HotStage.TIMES_ITS_PEERS, FEWEST_RECORDS / 2);
    long idle = stage.tasks().stream().filter(task -> task.records() == 0).count();
    boolean sparse = finding.rule().equals("low-cardinality-key") && idle * 4 >= stage.size();
    List<String> evidence = new ArrayList<>();
    evidence.add(
        "one task read %s of %s records"
                .formatted(Amounts.count(reads.most()), Amounts.count(reads.total()))
            + (idle == 0 ? "" : ", and %s of %s tasks read none".formatted(idle, stage.size())));
    evidence.addAll(Bars.of(HotStage.chart(stage, Task::records, "records")));
    return new Verdict(finding, hot || sparse ? CONFIRMED : NOT_REPRODUCED, evidence);
  }

  private boolean isMadeAt(Stage stage, Location at) {
    List<Place> calls =
        locator.candidates(stage.source()).stream()
            .filter(call -> !uncovered.test(Location.of(call)))
            .toList();
    if (calls.size() != 1) {
      return false;
    }
    Location call = Location.of(calls.get(0));
    return call.file().equals(at.file())
        && call.line() <= at.endLine()
        && at.line() <= call.endLine();
  }

  private Verdict differing(Diagnostic finding) {
    if (cluster.wentLocal()) {
      return verdict(
          finding,
          NOT_OBSERVABLE,
          "this shows only on a cluster, and the job chose a local master");
    }
    OutputDifference difference = OutputDifference.of(local.stdout, cluster.stdout);
    if (!difference.exists()) {
      // A change to a captured object is lost in local mode too.
      boolean comparable =
          !cluster.stdout.isBlank()
              && local.succeeded()
              && cluster.succeeded()
              && !finding.rule().equals("lost-update");
      return comparable
          ? verdict(
              finding,
              NOT_REPRODUCED,
              "both runs printed the same; files and tables were not compared")
          : verdict(
              finding,
              NOT_OBSERVABLE,
              "the printed output shows no difference; files and tables were not compared");
    }
    long suspects =
        findings.stream()
            .filter(
                other ->
                    Symptoms.CLUSTER_ONLY.contains(other.rule())
                        && ran(other)
                        && thrown(other).isEmpty())
            .count();
    List<String> evidence = new ArrayList<>(difference.evidence());
    if (suspects > 1) {
      evidence.add("any of " + suspects + " findings could be the cause; fix one and run again");
    }
    return new Verdict(finding, suspects > 1 ? NOT_OBSERVABLE : CONFIRMED, evidence);
  }

  private Stream<Observed> runs() {
    return Stream.of(local, cluster);
  }

  private static String describe(Failure failure, Observed run) {
    String at = failure.frames().stream().findFirst().map(frame -> " at " + frame).orElse("");
    return run.where + at + ": " + failure.headline();
  }

  private static Verdict verdict(Diagnostic finding, Verdict.Status status, String evidence) {
    return new Verdict(finding, status, List.of(evidence));
  }
}
