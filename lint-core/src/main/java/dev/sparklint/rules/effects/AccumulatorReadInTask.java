package dev.sparklint.rules.effects;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import java.util.function.Consumer;

/** A task reads an accumulator's value. */
public final class AccumulatorReadInTask implements Rule {
  @Override
  public String id() {
    return "accumulator-read-in-task";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      for (Effect read : task.effects(Effect.Kind.ACCUMULATOR_READ)) {
        if (!read.is(Sign.PRIVATE_TARGET)) {
          report.accept(
              Draft.of(
                      this,
                      task,
                      read,
                      "a task reads an accumulator with "
                          + read.what()
                          + Wording.at(task.site())
                              .pick(
                                  ", and sees only what it added itself",
                                  ", which only the driver may do"))
                  .level(
                      (read.is(Sign.ONLY_PRINTED) && Wording.at(task.site()) == Wording.JVM)
                          ? Level.NOTE
                          : Level.ERROR)
                  .consequence(
                      "each task starts from zero, so the value is never the job's total; nothing throws, in local mode or on a cluster",
                      "PySpark throws in the task, in local mode too")
                  .fix(
                      "read it on the driver after the action; if tasks need the total, compute it first and pass it in"));
        }
      }
    }
  }
}
