package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Proof.everywhere;

import dev.sparklint.samples.streaming.ArchivePayments;
import dev.sparklint.samples.streaming.UniqueScans;
import java.util.List;

/** What the rules claim about the samples of the package {@code streaming}. */
final class StreamingProofs {
  private StreamingProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere(
            "non-idempotent-batch",
            ArchivePayments.class,
            "SaveMode.Append",
            restartLeaves(6),
            restartLeaves(3)),
        everywhere(
            "unbounded-state",
            UniqueScans.class,
            ".dropDuplicates(",
            gives("state rows by batch [5, 10, 15, 20], 20 written"),
            gives("state rows by batch [5, 10, 10, 10], 20 written")));
  }

  /** The first run wrote its three rows and then failed, so the restart was a replay. */
  private static Expectation restartLeaves(int rows) {
    return matches(
        "3 rows, then " + rows + " after a restart; the first run throws .*dashboard answered 503");
  }
}
