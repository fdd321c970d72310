package dev.sparklint.rules.effects;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.SharedState;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.Set;
import java.util.function.Consumer;

/** Tasks share a static object that is not safe for threads. */
public final class SharedUnsafeStatic implements Rule {
  @Override
  public String id() {
    return "shared-unsafe-static";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("lost-update");
  }

  @Override
  public boolean coversPython() {
    return false;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {

      for (Effect use : task.effects(Effect.Kind.UNSAFE_STATIC_USE)) {
        if (use.target() instanceof SharedState state
            && !use.site().is(Circumstance.LOCKED)
            && !use.is(Sign.PER_THREAD)
            && !use.is(Sign.POOLED)) {
          report.accept(
              Draft.of(
                      this,
                      task,
                      use,
                      "tasks share "
                          + state.display()
                          + ", whose class "
                          + use.detail()
                          + " is not safe for threads")
                  .level(use.is(Sign.ON_CLOCK) ? Level.NOTE : Level.WARNING)
                  .assumingIf(
                      use.is(Sign.ON_COLLECTION) && use.site().guardDepth() > 0,
                      "it is not full before the tasks start")
                  .subject(state.display())
                  .oncePer(task.site(), task.position(), state)
                  .consequence(
                      "an executor runs several tasks at once in one JVM, so results are garbled now and then; local[1] and small tests hide this")
                  .fix(
                      "keep it in a ThreadLocal, make one inside the task, or use an immutable class such as DateTimeFormatter"));
        }
      }
    }
  }
}
