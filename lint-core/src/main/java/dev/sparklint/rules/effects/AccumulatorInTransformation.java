package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.lineage.Usage;
import dev.sparklint.spark.shipping.Task;
import java.util.function.Consumer;

/** A lazy function updates an accumulator. */
public final class AccumulatorInTransformation implements Rule {
  private static final Summaries.Query UPDATES = Summaries.Query.of(Effect.Kind.ACCUMULATE);

  @Override
  public String id() {
    return "accumulator-in-transformation";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      if (task.isLazy()) {
        facts.effects(task, UPDATES).stream()
            .filter(update -> !update.mild())
            .findFirst()
            .ifPresent(update -> report.accept(finding(facts, task, update)));
      }
    }
  }

  private Finding finding(Facts facts, Task task, Effect update) {
    Usage usage = facts.usage(task);
    String message =
        "this accumulator is updated inside "
            + task.operatorName()
            + ", which is lazy"
            + Reruns.clause(usage, update.placeInFunction());
    return Draft.of(this, facts, task, update, message)
        .level(usage.countsTwice() ? Level.ERROR : Level.WARNING)
        .through(Reruns.steps(usage))
        .consequence(
            "each further action, a sort or lost shuffle output counts the records again, in local mode too; a task retry does not"
                + (usage.isPersisted() ? "; a cache is no guarantee" : ""))
        .fix(
            "update it in an action such as foreach(), or compute the figure with count() or an aggregate");
  }
}
