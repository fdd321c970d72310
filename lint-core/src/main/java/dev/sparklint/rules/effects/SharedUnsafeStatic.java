package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Circumstance;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Tasks share a static object that is not safe for threads. */
public final class SharedUnsafeStatic implements Rule {
  private static final Summaries.Query USES =
      new Summaries.Query(
          effect -> effect.kind() == Effect.Kind.UNSAFE_STATIC_USE,
          site -> !site.is(Circumstance.LOCKED) && !site.is(Circumstance.GUESSED));

  @Override
  public String id() {
    return "shared-unsafe-static";
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("lost-update");
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      Set<SharedState> reported = new HashSet<>();
      for (Effect use : facts.effects(task, USES)) {
        if (use.target() instanceof SharedState state
            && !Doubt.isTooRemote(use)
            && reported.add(state)) {
          report.accept(
              Draft.of(
                      this,
                      facts,
                      task,
                      use,
                      "tasks share "
                          + state.display()
                          + ", a "
                          + use.detail()
                          + ", which is not safe for threads")
                  .level(Level.WARNING)
                  .subject(state.display())
                  .consequence(
                      "an executor runs several tasks at once in one JVM, so results are garbled now and then; local[1] and small tests hide this")
                  .fix(
                      "keep it in a ThreadLocal, make one inside the task, or use an immutable class such as DateTimeFormatter"));
        }
      }
    }
  }
}
