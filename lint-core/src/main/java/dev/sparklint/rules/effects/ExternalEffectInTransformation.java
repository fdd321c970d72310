package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.lineage.Usage;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Circumstance;
import java.util.List;
import java.util.function.Consumer;

/** A lazy function changes the world outside Spark. */
public final class ExternalEffectInTransformation implements Rule {
  private static final int MOST_DOUBTS = 3;
  private static final Summaries.Query WRITES =
      new Summaries.Query(effect -> effect.kind() == Effect.Kind.EXTERNAL_WRITE, site -> true);

  @Override
  public String id() {
    return "external-effect-in-transformation";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      for (Effect write : task.isLazy() ? facts.effects(task, WRITES) : List.<Effect>of()) {
        // Far down in other code, a local file is deleted because that code made it.
        boolean cleansUp = write.detail().equals("file deletion") && Doubt.isTooRemote(write);
        if (write.guardDepth() <= MOST_DOUBTS && !cleansUp) {
          report.accept(finding(facts, task, write));
        }
      }
    }
  }

  private Finding finding(Facts facts, Task task, Effect write) {
    Usage usage = facts.usage(task);
    boolean softened =
        write.mild()
            || (usage.isPersisted() && usage.repeat() == null)
            || write.site().is(Circumstance.GUESSED)
            || write.site().is(Circumstance.RECOVERING)
            || Doubt.isTooRemote(write);
    String message =
        "this "
            + write.detail()
            + " is inside "
            + task.operatorName()
            + ", which is lazy"
            + Reruns.clause(usage, write.placeInFunction());
    return Draft.of(this, facts, task, write, message)
        .level(softened ? Level.WARNING : Level.ERROR)
        .through(Reruns.steps(usage))
        .consequence(
            "it happens again with each further action, sort, task retry or lost shuffle output, and never without an action"
                + (usage.isPersisted()
                    ? "; a cache is no guarantee, as blocks are evicted and executors die"
                    : "")
                + "; a local test with one action sees it once")
        .fix(
            "write in an action such as foreachPartition(), with an idempotency key taken from the business data, never from the partition or the attempt");
  }
}
