package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Evidence;
import dev.sparklint.findings.Suppressions;
import dev.sparklint.pages.RulePages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The plugin's half of each proof; {@link SamplesOnSparkIT} has Spark's. Both read one table, so a
 * finding with no run behind it fails here, and so does a misbehaving sample with no finding.
 */
@ExtendWith(SharedSpark.Extension.class)
class FindingsHappenIT {
  @Test
  void thePluginReportsEachHazardAtItsLineAndNothingElse() throws IOException {
    List<String> expected = new ArrayList<>();
    for (Proof proof : Proofs.all()) {
      expected.add(proof.where());
    }
    assertThat(reported()).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void everyRuleAboutSparkCodeHasAProof() {
    List<String> rules = new ArrayList<>(RulePages.ids());
    // SkewIT proves the first; the second is about comments, not about Spark.
    rules.removeAll(List.of(Evidence.RULE, Suppressions.UNUSED));
    // No job on the JVM can have these.
    rules.removeAll(List.of("udf-return-type", "late-bound-closure"));
    assertThat(Proofs.all()).extracting(Proof::rule).hasSameElementsAs(rules);
  }

  @Test
  void theOutcomeIsWrittenDown(SharedSpark spark) throws Exception {
    ConfirmationReport report = ConfirmationReport.of(Proofs.all(), reported(), spark);
    report.writeTo(Build.TARGET);

    assertThat(Files.readAllLines(Build.TARGET.resolve("confirmation.md")))
        .filteredOn(row -> row.contains("| yes |"))
        .hasSameSizeAs(Proofs.all());
  }

  private static List<String> reported() throws IOException {
    List<Reported> all = new ArrayList<>(Reported.inProject("sample-jobs"));
    all.addAll(Reported.inProject("version-mismatch"));
    return all.stream().map(Reported::where).toList();
  }
}
