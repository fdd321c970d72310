package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Expectation.throwsWith;
import static dev.sparklint.it.Proof.everywhere;

import dev.sparklint.samples.laziness.BlockSenders;
import dev.sparklint.samples.laziness.ExportLeads;
import dev.sparklint.samples.laziness.LevelAlerts;
import dev.sparklint.samples.laziness.PurgeLedger;
import dev.sparklint.samples.laziness.SplitOrders;
import java.util.List;

/** What the rules claim about the samples of the package {@code laziness}. */
final class LazinessProofs {
  private LazinessProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere(
            "repeated-computation",
            ExportLeads.class,
            ".withColumn(",
            gives("36 reads of 12 rows, 36 written"),
            gives("12 reads of 12 rows, 36 written")),
        everywhere(
            "ineffective-cache",
            LevelAlerts.class,
            ".cache()",
            gives("24 reads of 12 rows, 4 written"),
            gives("12 reads of 12 rows, 4 written")),
        everywhere(
            "nondeterministic-reuse",
            SplitOrders.class,
            ".withColumn(",
            gives("0 of 3 deliveries match one of 3 orders"),
            gives("3 of 3 deliveries match one of 3 orders")),
        everywhere(
            "input-overwritten",
            PurgeLedger.class,
            "SaveMode.Overwrite",
            matches("leaves \\[] and throws .*FileNotFoundException.*"),
            gives("leaves [1,paid, 3,open] and completes")),
        everywhere(
            "closed-before-use",
            BlockSenders.class,
            ".destroy()",
            throwsWith("Attempted to use Broadcast", "after it was destroyed"),
            gives("[ann, eve]")));
  }
}
