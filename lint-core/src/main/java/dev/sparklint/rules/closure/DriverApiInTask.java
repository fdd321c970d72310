package dev.sparklint.rules.closure;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import java.util.Comparator;
import java.util.function.Consumer;

/** A task uses an RDD, a Dataset, a session or a context. */
public final class DriverApiInTask implements Rule {
  static final Summaries.Query USES = Summaries.Query.of(Effect.Kind.DRIVER_API);

  @Override
  public String id() {
    return "driver-api-in-task";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      // The first use fails the task; the rest of its chain is the same mistake.
      facts.effects(task, USES).stream()
          .filter(use -> !Doubt.mayBeMeantForDriver(use))
          .min(Comparator.comparingInt(Effect::guardDepth))
          .ifPresent(use -> report.accept(finding(facts, task, use)));
    }
  }

  private Finding finding(Facts facts, Task task, Effect use) {
    return Draft.of(
            this,
            facts,
            task,
            use,
            "a task of "
                + task.operatorName()
                + " calls "
                + use.what()
                + ", which works only on the driver")
        .level(Doubt.levelOf(use))
        .consequence(
            "an executor has no session or context, so the task throws; in local mode one reached through a static can hide this")
        .fix("join the two datasets, or collect the small one on the driver and broadcast it");
  }
}
