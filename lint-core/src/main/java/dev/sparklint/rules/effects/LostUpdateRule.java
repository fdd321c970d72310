package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.driver.LostUpdate;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.SharedState;
import java.util.List;
import java.util.function.Consumer;

/** A task changes its own copy of something that the driver reads afterwards. */
public final class LostUpdateRule implements Rule {
  @Override
  public String id() {
    return "lost-update";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (LostUpdate lost : facts.driver().lostUpdates()) {
      if (!Doubt.isTooRemote(lost.change())) {
        report.accept(finding(facts, lost));
      }
    }
  }

  private Finding finding(Facts facts, LostUpdate lost) {
    Effect change = lost.change();
    boolean isStatic = change.target() instanceof SharedState;
    String what =
        change.target() instanceof SharedState state
            ? state.display()
            : "its own copy of a captured " + change.what();
    return Draft.of(
            this,
            facts,
            lost.task(),
            change,
            "a task changes "
                + what
                + ", and the driver reads it at "
                + lost.read().place()
                + " without the change")
        .through(List.of(new Step("read on the driver", lost.read().place())))
        .consequence(
            isStatic
                ? "each executor changes the static of its own JVM; local mode has one JVM and hides this"
                : "the task works on a deserialized copy that is thrown away, in local mode too")
        .fix(
            "return the data with collect(), reduce() or aggregate(), or update an accumulator in an action");
  }
}
