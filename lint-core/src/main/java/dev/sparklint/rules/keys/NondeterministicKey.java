package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A key is drawn at random. */
public final class NondeterministicKey implements Rule {
  @Override
  public String id() {
    return "nondeterministic-key";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Shuffle shuffle : facts.shuffles()) {
      if (shuffle.key() instanceof KeyShape.Random random) {
        report.accept(
            Skew.draft(
                    this,
                    shuffle,
                    random.why(),
                    "the key of "
                        + shuffle.operator()
                        + " comes from "
                        + random.why().text()
                        + (random.disorder() == null
                            ? ""
                            : " over rows whose order " + random.disorder().text() + " leaves open")
                        + ", so it changes when a task runs again")
                .consequence(
                    "when part of the shuffle is redone, "
                        + outcome(shuffle, facts.job().spark())
                        + "; a run without failures hides this")
                .fix(
                    "compute the salt from the row, such as the hash of its id modulo the number of salts"));
      }
    }
  }

  /** From 4.2 on, Spark notices that a Dataset's shuffle gave other rows the second time. */
  private static String outcome(Shuffle shuffle, @Nullable String spark) {
    String loses = "rows go to other partitions than before and are lost or counted twice";
    if (shuffle.api() == Shuffle.Api.RDD) {
      return loses;
    } else if (spark == null) {
      return "the job aborts from Spark 4.2 on, and before that " + loses;
    }
    return spark.matches("[0-3]\\..*|4\\.[01]")
        ? "on Spark " + spark + " " + loses
        : "Spark " + spark + " notices that the rows went elsewhere, and aborts the job";
  }
}
