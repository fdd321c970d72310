package dev.sparklint.rules.results;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;

/** Tasks draw from their copies of the driver's generator. */
public final class CopiedRandomState implements Rule {
  private static final String OWN_GENERATOR =
      "make the generator inside the task, with a seed from the row or from the partition's index";

  @Override
  public String id() {
    return "copied-random-state";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Task task : facts.tasks()) {
      for (Effect draw : task.effects(Effect.Kind.COPIED_DRAW)) {
        report.accept(
            Draft.of(this, task, draw, draw.what() + " draws from a copy of the driver's generator")
                .level(Level.WARNING)
                .oncePer(task.site(), task.position())
                .consequence(
                    "each task starts from the same state, so all partitions get the same numbers; a test with one partition does not show it")
                .fix(
                    OWN_GENERATOR,
                    OWN_GENERATOR
                        + "; or call the worker's own through its module, as random.random()"));
      }
    }
  }
}
