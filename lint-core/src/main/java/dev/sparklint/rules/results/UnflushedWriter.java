package dev.sparklint.rules.results;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A task fills something that holds writes back, and never finishes it. */
public final class UnflushedWriter implements Rule {
  @Override
  public String id() {
    return "unflushed-writer";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Task task : facts.tasks()) {
      for (Effect open : task.effects(Effect.Kind.UNFINISHED_WRITE)) {
        Effect.Unfinished held = (Effect.Unfinished) Objects.requireNonNull(open.target());
        Step write = held.write();
        boolean background = open.is(Effect.Sign.SENDS_IN_BACKGROUND);
        boolean tail = open.is(Effect.Sign.TAIL_ONLY);
        report.accept(
            Draft.of(
                    this,
                    task,
                    open,
                    shown ->
                        "this "
                            + open.detail()
                            + " holds back what "
                            + write.text()
                            + Reruns.at(write.place(), shown)
                            + " gives it, and the task "
                            + (tail
                                ? "does not call " + held.finisher() + " after the last record"
                                : "ends without " + held.finisher()))
                .level(background ? Level.WARNING : Level.ERROR)
                .through(List.of(new Step("filled by " + write.text(), write.place())))
                .consequence(
                    background
                        ? "Spark counts the task as done while records are unsent, and they are lost if the "
                            + Wording.at(task.site()).pick("executor", "worker")
                            + " ends; a local test mostly waits long enough"
                        : (tail ? "the last records are" : "what it still holds is")
                            + " lost, and the task succeeds; in local mode too")
                .fix(
                    "call "
                        + held.finisher()
                        + " after the last record"
                        + (task.setup() == null ? "" : ", in close()")
                        + ", and close it in a finally block"));
      }
    }
  }
}
