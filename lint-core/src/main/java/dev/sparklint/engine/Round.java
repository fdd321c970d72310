package dev.sparklint.engine;

import dev.sparklint.facts.Build;
import dev.sparklint.ir.Memo;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rules;
import dev.sparklint.source.Place;
import dev.sparklint.source.Routine;
import dev.sparklint.spark.driver.Jobs;
import dev.sparklint.spark.driver.Root;
import dev.sparklint.spark.driver.RootSource;
import dev.sparklint.spark.driver.Watch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Traces and judges the jobs of one program on all cores, and merges them in the roots' order. */
final class Round {
  private record Job(Jobs.Traced traced, List<Attribution.Placed> hazards, List<String> failures) {}

  final Causes causes = new Causes();
  final Tally tally;
  final List<Outcome.Unanalysed> failures = new ArrayList<>();
  private final Jobs jobs;
  private final Rules rules;
  private final Attribution attribution;

  Round(Jobs jobs, Rules rules, Scope scope) {
    this.jobs = jobs;
    this.rules = rules;
    this.tally = new Tally(scope);
    Memo<Root, List<Draft>> alone = new Memo<>(root -> rules.check(jobs.traceAlone(root)).drafts());
    this.attribution =
        new Attribution(
            scope, routine -> jobs.roots().of(routine).map(alone::get).orElse(List.of()));
  }

  void run(ExecutorService workers, Watch watch) {
    RootSource roots = jobs.roots();
    for (List<Root> wave = roots.nextWave(); !wave.isEmpty(); wave = roots.nextWave()) {
      Map<Root, Future<Job>> running = new HashMap<>();
      wave.forEach(root -> running.computeIfAbsent(root, key -> workers.submit(() -> judge(root))));
      watch.forEach(
          "Tracing jobs",
          new LinkedHashSet<>(wave),
          root -> merge(root.body().routine(), Objects.requireNonNull(running.remove(root))));
    }
    roots.unreached().forEach(tally::unknown);
    causes.withheld().forEach(tally::unknown);
  }

  void check(Build build) {
    Rules.Judged judged = rules.check(build);
    placed(judged).forEach(hazard -> causes.add(hazard, null));
    judged.failures().forEach(failure -> fail(build.firstSparkCode(), failure));
  }

  private Job judge(Root root) {
    Jobs.Traced traced = jobs.trace(root);
    Rules.Judged judged = rules.check(traced.facts());
    return new Job(traced, placed(judged), judged.failures());
  }

  private List<Attribution.Placed> placed(Rules.Judged judged) {
    return judged.drafts().stream().flatMap(draft -> attribution.place(draft).stream()).toList();
  }

  private void merge(Routine root, Future<Job> running) {
    Job job;
    try {
      job = running.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the analysis was interrupted");
    } catch (ExecutionException e) {
      if (ExceptionUtils.indexOfType(e, OutOfMemoryError.class) >= 0) {
        throw new IllegalStateException(e);
      }
      // One fault of ours must not cost the findings of all other jobs.
      fail(root.place(), "the analysis failed in " + root.display() + ": " + e.getCause());
      return;
    }
    jobs.roots().note(job.traced().visited());
    tally.add(job.traced().facts());
    job.hazards().forEach(hazard -> causes.add(hazard, jobOf(hazard.draft(), root)));
    job.failures().forEach(failure -> fail(root.place(), failure + " in " + root.display()));
  }

  /** What a Python module does when it is imported is no work of the function that needs it. */
  private static Routine jobOf(Draft draft, Routine root) {
    return (root.place().file().isPython() && !draft.calls().isEmpty())
        ? draft.calls().get(0).routine()
        : root;
  }

  private void fail(Place where, String cause) {
    failures.add(new Outcome.Unanalysed(where.file().path(), cause));
  }
}
