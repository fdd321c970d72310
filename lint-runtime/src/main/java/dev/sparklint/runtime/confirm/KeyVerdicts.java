package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Location;
import dev.sparklint.report.Bars;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.skew.Amounts;
import dev.sparklint.runtime.skew.Charts;
import dev.sparklint.runtime.skew.HotStage;
import dev.sparklint.runtime.skew.Locator;
import dev.sparklint.runtime.skew.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Judges a finding on a key by the records that each task read from its shuffle. */
final class KeyVerdicts {
  private static final int FEWEST_RECORDS = 100;

  private final Runs runs;
  private final Locator locator;

  KeyVerdicts(Runs runs, Locator locator) {
    this.runs = runs;
    this.locator = locator;
  }

  Verdict verdict(Diagnostic finding) {
    Observed.Read read =
        readIn(runs.cluster(), finding).or(() -> readIn(runs.local(), finding)).orElse(null);
    if (read == null) {
      return Verdict.notObservable(
          finding, "no completed stage could be tied to this shuffle alone");
    }
    List<Task> tasks = read.tasks();
    Spread reads = Spread.of(tasks, Task::records);
    if (reads.total() < FEWEST_RECORDS) {
      return Verdict.notObservable(
          finding, "only " + reads.total() + " records were shuffled, too few to judge");
    }
    boolean hot =
        tasks.size() == 1 || reads.standsOut(HotStage.TIMES_ITS_PEERS, FEWEST_RECORDS / 2);
    long idle = tasks.stream().filter(task -> task.records() == 0).count();
    boolean sparse = finding.rule().equals("low-cardinality-key") && idle * 4 >= tasks.size();
    List<String> evidence = new ArrayList<>();
    evidence.add(
        "one task read %s of %s records"
                .formatted(Amounts.count(reads.most()), Amounts.count(reads.total()))
            + (idle == 0 ? "" : ", and %s of %s tasks read none".formatted(idle, tasks.size())));
    evidence.addAll(Bars.of(Charts.of(read.stage(), tasks, Task::records, "records")));
    return new Verdict(
        finding,
        hot || sparse ? Verdict.Status.CONFIRMED : Verdict.Status.NOT_REPRODUCED,
        evidence);
  }

  /** Says so if the shuffle's partitions got other records than in local mode. */
  Optional<String> placedOtherwise(Diagnostic finding) {
    List<List<Long>> reads =
        runs.both()
            .flatMap(run -> readIn(run, finding).stream())
            .map(read -> read.tasks().stream().map(Task::records).toList())
            .toList();
    return reads.size() == 2
            && !reads.get(0).equals(reads.get(1))
            && reads.get(1).stream().filter(records -> records > 0).count() > 1
        ? Optional.of(
            "the same keys went to other partitions on the cluster than in local mode, and")
        : Optional.empty();
  }

  private Optional<Observed.Read> readIn(Observed run, Diagnostic finding) {
    return run.shuffles.entrySet().stream()
        .filter(shuffle -> isMadeFor(shuffle.getKey(), finding))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** A finding may stand in SQL, or at a call that leads to the shuffle, so its path counts too. */
  private boolean isMadeFor(ShuffleSource shuffle, Diagnostic finding) {
    List<Location> calls =
        locator.candidates(shuffle).stream()
            .map(Location::of)
            .filter(call -> !runs.neverRan(call))
            .toList();
    return calls.size() == 1
        && Spots.of(finding).stream()
            .anyMatch(
                at ->
                    calls.get(0).file().equals(at.file())
                        && calls.get(0).line() <= at.endLine()
                        && at.line() <= calls.get(0).endLine());
  }
}
