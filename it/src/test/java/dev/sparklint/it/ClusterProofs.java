package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Expectation.throwsWith;
import static dev.sparklint.it.Proof.everywhere;
import static dev.sparklint.it.Proof.onClusterOnly;

import dev.sparklint.samples.cluster.AddTax;
import dev.sparklint.samples.cluster.DailyRevenue;
import dev.sparklint.samples.cluster.DropStopWords;
import java.util.List;

/** What the rules claim about the samples of the package {@code cluster}. */
final class ClusterProofs {
  private ClusterProofs() {}

  static List<Proof> all() {
    Expectation linkageError =
        matches("throws java.lang.(NoSuchMethod|NoClassDefFound|AbstractMethod)Error.*");
    return List.of(
        onClusterOnly(
            "driver-initialized-static",
            AddTax.class,
            "prices.map(",
            gives("[100, 200]"),
            gives("[120, 240]")),
        onClusterOnly(
            "driver-local-resource",
            DropStopWords.class,
            "words.mapPartitions(",
            throwsWith("NoSuchFileException: stop-words.txt"),
            gives("[quick, lazy]")),
        everywhere(
            "hardcoded-master",
            DailyRevenue.class,
            ".setMaster(",
            gives("revenue 600, computed on local[*]"),
            matches("revenue 600, computed on (local\\[2,2]|spark://127.0.0.1:\\d+)")),
        new Proof(
            "version-mismatch",
            Build.project("version-mismatch").resolve("mixed/src/main/java/shop/CountClicks.java"),
            "void main(",
            "mixed",
            linkageError,
            linkageError,
            "aligned",
            gives("3 clicks")));
  }
}
