package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.KeyShape;
import dev.sparklint.spark.keys.Shuffle;
import java.util.function.Consumer;

/** A key is drawn at random. */
public final class NondeterministicKey implements Rule {
  @Override
  public String id() {
    return "nondeterministic-key";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Shuffle shuffle : facts.driver().shuffles().all()) {
      if (shuffle.key() instanceof KeyShape.Random random) {
        report.accept(
            Skew.draft(
                    this,
                    facts,
                    shuffle,
                    random.why(),
                    "the key of "
                        + shuffle.operator()
                        + " comes from "
                        + random.why().text()
                        + ", so it changes when a task runs again")
                .consequence(
                    "when part of the shuffle is redone, rows go to other partitions than before and are lost or counted twice; a run without failures hides this")
                .fix(
                    "compute the salt from the row, such as the hash of its id modulo the number of salts"));
      }
    }
  }
}
