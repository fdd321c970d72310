package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.Shuffle;
import java.util.function.Consumer;

/** All rows are put in one partition, and then worked on. */
public final class SinglePartition implements Rule {
  @Override
  public String id() {
    return "single-partition";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Shuffle shuffle : facts.driver().shuffles().all()) {
      if (shuffle.kind() == Shuffle.Kind.SINGLE) {
        boolean window = !shuffle.operator().endsWith("(1)");
        String message =
            window
                ? "this window has no partitionBy, so one task sorts and scans every row"
                : "after " + shuffle.operator() + " one task does all the work that follows";
        report.accept(
            Skew.draft(this, facts, shuffle, null, message)
                .consequence(
                    "one core does the stage while the cluster idles, and it may run out of memory; neither more executors nor AQE help; small local data hides this")
                .fix(
                    window
                        ? "partition the window by a business key; for row ids use monotonically_increasing_id() or zipWithIndex()"
                        : "do the work first, and go to one partition only just before the write"));
      }
    }
  }
}
