package dev.sparklint.rules.closure;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;

/** A task uses an RDD, a Dataset, a session or a context. */
public final class DriverApiInTask implements Rule {

  @Override
  public String id() {
    return "driver-api-in-task";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      // The first use fails the task; the rest of its chain is the same mistake.
      for (Effect use : task.effects(Effect.Kind.DRIVER_API)) {
        report.accept(finding(task, use).oncePer(task.site(), task.position()));
      }
    }
  }

  private Draft finding(Task task, Effect use) {
    return Draft.of(
            this,
            task,
            use,
            "a task of "
                + task.operatorName()
                + " calls "
                + use.what()
                + ", which works only on the driver")
        .consequence(
            "an executor has no session or context, so the task throws; in local mode one reached through a static can hide this")
        .fix("join the two datasets, or collect the small one on the driver and broadcast it");
  }
}
