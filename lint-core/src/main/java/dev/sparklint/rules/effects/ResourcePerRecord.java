package dev.sparklint.rules.effects;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import java.util.function.Consumer;

/** A task opens a connection or a client for each record. */
public final class ResourcePerRecord implements Rule {
  @Override
  public String id() {
    return "resource-per-record";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      for (Effect open : task.effects(Effect.Kind.OPEN)) {
        Site site = open.site();
        Wording wording = Wording.at(site);
        if (site.is(Circumstance.PER_RECORD)
            && !site.is(Circumstance.OCCASIONAL)
            && !site.is(Circumstance.RECOVERING)) {
          report.accept(
              Draft.of(
                      this,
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
                                  ? "move the work to "
                                      + wording.pick("mapPartitions()", "mapInPandas()")
                                      + " and open one for each partition"
                                  : "open one for each partition, outside the loop over its records")
                          + ", or keep one for each "
                          + wording.pick(
                              "executor in a lazy static",
                              "worker in a global of an imported module, made on first use")));
        }
      }
    }
  }
}
