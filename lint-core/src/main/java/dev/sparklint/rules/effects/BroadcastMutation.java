package dev.sparklint.rules.effects;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;

/** A task changes a broadcast value. */
public final class BroadcastMutation implements Rule {
  @Override
  public String id() {
    return "broadcast-mutation";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      for (Effect change : task.effects(Effect.Kind.BROADCAST_CHANGE)) {
        if (!change.is(Sign.SETS_UP)) {
          report.accept(
              Draft.of(
                      this,
                      task,
                      change,
                      "a task changes a broadcast value (" + change.what() + ")")
                  .level(levelOf(change))
                  .assumingIf(
                      change.site().is(Circumstance.OCCASIONAL),
                      "the change is more than a set-up that each executor may do")
                  .consequence(
                      (change.is(Sign.ATOMIC)
                              ? "each executor counts in its own copy"
                              : "the tasks of one executor race on its copy")
                          + ", and other executors and the driver never see the change; local mode shares one copy and hides this",
                      "each worker process changes its own copy and keeps it for later tasks; other workers and the driver never see the change, in local mode too")
                  .fix(
                      "change a copy inside the task, or return the changes and merge them on the driver"));
        }
      }
    }
  }

  /** A thread-safe counter whose answer the task takes may be meant to count within one JVM. */
  private static Level levelOf(Effect change) {
    return !change.is(Sign.ATOMIC)
        ? Level.ERROR
        : change.is(Sign.RESULT_DROPPED) ? Level.WARNING : Level.NOTE;
  }
}
