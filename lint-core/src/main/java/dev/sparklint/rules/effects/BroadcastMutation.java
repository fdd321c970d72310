package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Circumstance;
import java.util.function.Consumer;

/** A task changes a broadcast value. */
public final class BroadcastMutation implements Rule {
  private static final Summaries.Query CHANGES =
      new Summaries.Query(
          effect -> effect.kind() == Effect.Kind.BROADCAST_CHANGE && !effect.mild(),
          site -> !site.is(Circumstance.GUESSED));

  @Override
  public String id() {
    return "broadcast-mutation";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      for (Effect change : facts.effects(task, CHANGES)) {
        if (!Doubt.isTooRemote(change)) {
          report.accept(
              Draft.of(
                      this,
                      facts,
                      task,
                      change,
                      "a task changes a broadcast value (" + change.what() + ")")
                  .level(
                      change.guardDepth() <= 1 && !change.site().is(Circumstance.OCCASIONAL)
                          ? Level.ERROR
                          : Level.WARNING)
                  .consequence(
                      "the tasks of one executor race on its copy, and other executors and the driver never see the change; local mode shares one copy and hides this")
                  .fix(
                      "change a copy inside the task, or return the changes and merge them on the driver"));
        }
      }
    }
  }
}
