package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.driver.DroppedResult;
import java.util.List;
import java.util.function.Consumer;

/** A lazy result that nobody uses, so that it never runs. */
public final class DiscardedTransformation implements Rule {
  @Override
  public String id() {
    return "discarded-transformation";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (DroppedResult dropped : facts.driver().droppedResults()) {
      String name = dropped.call().name() + "()";
      String fate = dropped.named() ? "goes into a variable that is never read" : "is dropped";
      report.accept(
          new Draft(
                  this,
                  dropped.statement().place(),
                  "the result of " + name + " " + fate + ", so it never runs")
              .level(dropped.named() ? Level.WARNING : Level.ERROR)
              .subject(name)
              .through(List.of(new Step(name, dropped.call().site().place())))
              .consequence(
                  "a transformation returns a new dataset and leaves its input as it was; nothing throws, in local mode or on a cluster")
              .fix(
                  "use the result; to run a function only for its effects, call foreach() or foreachPartition()"));
    }
  }
}
