package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the goals said about a separate project, which Maven's invoker has built. */
class ConfirmGoalIT {
  private static final Path PROJECT = Build.project("confirm");
  private static final Path SOURCE = PROJECT.resolve("src/main/java/shop/Nightly.java");

  @Test
  void aCapturedReceiverIsConfirmedByItsSerializationStack() throws IOException {
    assertThat(verdictAt("price + offset"))
        .contains("] confirmed: ", "[captured-receiver]", "NotSerializableException: shop.Nightly")
        .contains(
            "in local mode", "on the cluster", "object not serializable (class: shop.Nightly)");
  }

  @Test
  void theSameHazardInCodeThatNeverRanIsNotExercised() throws IOException {
    assertThat(verdictAt("price - offset")).contains("] not exercised: ", "[captured-receiver]");
  }

  @Test
  void aRecomputedTransformationIsConfirmedAndACachedOneIsNot() throws IOException {
    assertThat(verdictAt("twice.add(1)")).contains("] confirmed: ", "twice for the same records");
    assertThat(verdictAt("once.add(1)")).contains("] not reproduced: ", "computed once");
  }

  @Test
  void aDriverInitializedStaticIsConfirmedByWhatItHeld() throws IOException {
    assertThat(verdictAt("net * taxPercent"))
        .contains("] confirmed: ", "read 20 in local mode, and 0 on the cluster");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    amounts.where(    | confirmed      | thrown away
    total.add(amount) | confirmed      | 10 times for the same records, with 10,000 calls
    RATES.getOrDefault | confirmed     | size 1 in local mode, and a collection of size 0
    booked += amount  | confirmed      | the change ran 1,000 times
    Files.writeString | not reproduced | computed once
    withColumn(       | confirmed      | gave other values
    random.nextLong() | confirmed      | drew the same first 8 values
    send(file, single) | not reproduced | computed once
    send(file, again) | confirmed      | twice for the same records, with 2,000 calls
    Long::signum      | confirmed      | a task drained the iterator
    amount + step     | confirmed      | read 0 from step
    """)
  void aHazardOnADatasetIsJudgedByWhatItsCodeDid(String marker, String status, String evidence)
      throws IOException {
    assertThat(verdictAt(SOURCE.resolveSibling("Ledger.java"), marker))
        .contains("] " + status + ": ", evidence);
  }

  @Test
  void repeatedWorkIsCountedForItsOwnActionsAlone() throws IOException {
    assertThat(report())
        .containsPattern("\\[repeated-computation]\\s+the event log shows its input in 10 passes");
  }

  @Test
  void anotherJobsFindingIsOnlyCounted() throws IOException {
    assertThat(report()).doesNotContain("Weekly").contains("1 more in code of other jobs");
  }

  @Test
  void aHotKeyIsConfirmedByTheRecordsOfEachTask() throws IOException {
    assertThat(verdictAt(".repartition(")).contains("] confirmed: ", "of 1,000 records", "####");
  }

  @Test
  void onlyTheFailureThatNoRulePredictedIsListed() throws IOException {
    String place = Build.placeOf(SOURCE, "Integer.parseInt(text)");
    assertThat(
            report()
                .lines()
                .dropWhile(line -> !line.startsWith("Failures that no rule"))
                .filter(line -> line.startsWith(" ")))
        .hasSize(2)
        .allMatch(line -> line.contains(place + ": java.lang.NumberFormatException"));
  }

  @Test
  void itSaysWhatItWillRun() throws IOException {
    assertThat(PROJECT.resolve("build.log"))
        .content()
        .containsSubsequence(
            "Running shop.Nightly with 2 arguments", "real runs", "The local run failed");
  }

  @Test
  void checkTakesEventLogs() throws IOException {
    assertThat(Reported.inProject("confirm"))
        .extracting(Reported::where)
        .contains("measured-skew at " + Build.placeOf(SOURCE, ".repartition("));
  }

  /** The verdict on the finding at a line, with its indented evidence. */
  private static String verdictAt(String marker) throws IOException {
    return verdictAt(SOURCE, marker);
  }

  private static String verdictAt(Path source, String marker) throws IOException {
    String place = Build.placeOf(source, marker).replace(":", ":[") + ",";
    String report = report();
    assertThat(report).containsOnlyOnce(place);
    return report.substring(report.indexOf(place)).split("\n(?! )", 2)[0];
  }

  private static String report() throws IOException {
    return Files.readString(PROJECT.resolve("target/spark-lint/confirm/report.txt"));
  }
}
