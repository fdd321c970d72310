package dev.sparklint.rules.effects;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.SharedState;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Steps;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Consumer;

/** A task changes its own copy of something that the driver reads afterwards. */
public final class LostUpdate implements Rule {
  @Override
  public String id() {
    return "lost-update";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Facts.StaleRead lost : facts.staleReads()) {
      Effect change = lost.change();
      if (!change.is(Sign.SETS_UP) && !lost.handedOn() && !isForEachJvm(lost)) {
        Object target =
            change.target() instanceof Effect.Copy copy
                ? List.of(lost.task(), copy)
                : change.target();
        report.accept(finding(facts.tasks().get(lost.task()), lost).oncePer(target, lost.read()));
      }
    }
  }

  /** Code that both sides run, such as a cache's look-up, expects only its own JVM's data. */
  private static boolean isForEachJvm(Facts.StaleRead lost) {
    Effect change = lost.change();
    return change.is(Sign.POOLED)
        || (change.is(Sign.FILLS_ON_MISS) && (lost.alsoByDriver() || lost.readByTask()))
        || (lost.readByTask() && !lost.flushes());
  }

  private Draft finding(Task task, Facts.StaleRead lost) {
    Effect change = lost.change();
    boolean isStatic = change.target() instanceof SharedState;
    String what =
        change.target() instanceof SharedState state
            ? state.display()
            : "its own copy of "
                + (change.target() instanceof Effect.Copy copy && copy.isRecord()
                    ? "a parallelized element's "
                    : "a captured ")
                + change.what();
    return Draft.of(
            this,
            task,
            change,
            "a task changes "
                + what
                + (lost.inLaterTask()
                    ? ", and a later task reads the driver's at "
                    : ", and the driver reads it at ")
                + lost.read()
                + " without the change")
        .unknownIf(
            lost.beyondTrace(),
            what + " is changed at " + change.site().place() + ", too far down to tell what for")
        .through(
            List.of(
                new Step(
                    lost.inLaterTask() ? Steps.READ_BY_LATER_TASK : Steps.READ_ON_DRIVER,
                    lost.read())))
        .consequence(
            isStatic
                ? "each executor changes the static of its own JVM; local mode has one JVM and hides this"
                : "the task works on a deserialized copy that is thrown away, in local mode too",
            (isStatic
                    ? "each worker process imports the module for itself"
                    : "the task works on an unpickled copy that never comes back")
                + ", in local mode too")
        .fix(
            "return the data with collect(), reduce() or aggregate(), or update an accumulator in an action");
  }
}
