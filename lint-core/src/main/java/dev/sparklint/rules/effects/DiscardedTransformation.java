package dev.sparklint.rules.effects;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Facts;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.List;
import java.util.function.Consumer;

/** A lazy result that nobody uses, so that it never runs. */
public final class DiscardedTransformation implements Rule {
  @Override
  public String id() {
    return "discarded-transformation";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Facts.UnusedResult dropped : facts.unusedResults()) {
      if (!dropped.madeForIt()) {
        continue;
      }
      String name = dropped.transformation().text();
      String fate = dropped.named() ? "goes into a variable that is never read" : "is dropped";
      report.accept(
          new Draft(
                  this,
                  dropped.statement().place(),
                  dropped.statement(),
                  "the result of " + name + " " + fate + ", so it never runs")
              .level(dropped.named() ? Level.WARNING : Level.ERROR)
              .unknownIf(
                  dropped.isDataset() && dropped.statement().is(Circumstance.PROBING),
                  "the short try around " + name + " may be there only to check its columns")
              .subject(name)
              .through(List.of(dropped.transformation()))
              .consequence(
                  "a transformation returns a new dataset and leaves its input as it was; nothing throws, in local mode or on a cluster")
              .fix(
                  "use the result; to run a function only for its effects, call foreach() or foreachPartition()"));
    }
  }
}
