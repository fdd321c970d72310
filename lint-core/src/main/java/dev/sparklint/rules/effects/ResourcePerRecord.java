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

/** A task opens a connection or a client for each record. */
public final class ResourcePerRecord implements Rule {
  private static final Summaries.Query OPENS =
      new Summaries.Query(
          effect -> effect.kind() == Effect.Kind.OPEN,
          site ->
              !site.is(Circumstance.OCCASIONAL)
                  && !site.is(Circumstance.RECOVERING)
                  && !site.is(Circumstance.GUESSED));

  @Override
  public String id() {
    return "resource-per-record";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      for (Effect open : facts.effects(task, OPENS)) {
        if (open.site().is(Circumstance.PER_RECORD) && !Doubt.isTooRemote(open)) {
          report.accept(
              Draft.of(
                      this,
                      facts,
                      task,
                      open,
                      "a new " + open.detail() + " is opened for each record, with " + open.what())
                  .level(Level.WARNING)
                  .consequence(
                      "set-up costs more than the work and the server runs out of connections; a local test with a few records does not show it")
                  .fix(
                      (task.setup() != null
                              ? "open one in " + task.setup() + "()"
                              : task.isUdf()
                                  ? "move the work to mapPartitions() and open one for each partition"
                                  : "open one for each partition, outside the loop over its records")
                          + ", or keep one for each executor in a lazy static"));
        }
      }
    }
  }
}
