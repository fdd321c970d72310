package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import java.util.function.Consumer;

/** A task reads an accumulator's value. */
public final class AccumulatorReadInTask implements Rule {
  private static final Summaries.Query READS = Summaries.Query.of(Effect.Kind.ACCUMULATOR_READ);

  @Override
  public String id() {
    return "accumulator-read-in-task";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      for (Effect read : facts.effects(task, READS)) {
        if (!Doubt.mayBeMeantForDriver(read)) {
          report.accept(
              Draft.of(
                      this,
                      facts,
                      task,
                      read,
                      "a task reads an accumulator with "
                          + read.what()
                          + ", and sees only what it added itself")
                  .level(Doubt.levelOf(read))
                  .consequence(
                      "each task starts from zero, so the value is never the job's total; nothing throws, in local mode or on a cluster")
                  .fix(
                      "read it on the driver after the action; if tasks need the total, compute it first and pass it in"));
        }
      }
    }
  }
}
