package dev.sparklint.runtime.skew;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.TaskChart;
import dev.sparklint.runtime.FakeLog;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasuredSkewTest {
  private static final String SITE = "groupByKey at Sites.java:2";
  private static final String BY_CITY =
      "hashpartitioning(city#12, 8), REPARTITION_BY_NUM, [plan_id=4]";

  @TempDir Path folder;

  @Test
  void ordinaryUnevennessAndTinyStagesStayQuiet() throws IOException {
    long[] halfEmpty = LongStream.range(0, 200).map(i -> i < 90 ? 500_000 : 0).toArray();
    FakeLog log =
        new FakeLog()
            .shuffle(SITE, 56_250, 84_375, 56_250, 93_750, 46_875, 112_500, 93_750, 56_250)
            .shuffle(SITE, 9_000, 1, 1, 1)
            .shuffle(SITE, 500_000)
            .shuffle(SITE, halfEmpty);
    assertThat(findings(log)).isEmpty();
  }

  @Test
  void onlyTheFirstSuccessOfEachPartitionCounts() throws IOException {
    FakeLog log =
        new FakeLog()
            .stage(SITE, 3)
            .task(
                1, 5_000_000, task -> task.putObject("Task End Reason").put("Reason", "TaskKilled"))
            .task(0, 800_000, task -> {})
            .task(0, 800_000, task -> {})
            .resubmitted()
            .task(1, 100_000, task -> {})
            .task(2, 100_000, task -> {})
            .completed();
    assertThat(findings(log))
        .singleElement()
        .extracting(Finding::message)
        .isEqualTo(
            "one task read 800,000 records, 80% of the shuffle of groupByKey at Sites.java:2");
  }

  @Test
  void beforeSpark33ARetriedStageCountsItsTasksAnew() throws IOException {
    Consumer<ObjectNode> unnumbered =
        task ->
            task.withObjectProperty("Task Info")
                .put("Partition ID", -1)
                .put("Index", task.at("/Task Info/Host").asText().endsWith("1") ? 1 : 0);
    FakeLog log =
        new FakeLog()
            .stage(SITE, 3)
            .task(0, 1_000, unnumbered)
            .task(1, 1_000, unnumbered)
            .resubmitted()
            .task(2, 800_000, unnumbered.andThen(task -> task.put("Stage Attempt ID", 1)))
            .completed();
    assertThat(findings(log))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .startsWith("one task read 800,000 records");
  }

  @Test
  void aLargeStageOnOneTaskIsReported() throws IOException {
    FakeLog log =
        new FakeLog()
            .shuffle(SITE, 5_000_000)
            .stage("", 1)
            .task(
                0,
                0,
                task -> task.withObjectProperty("Task Metrics").put("Executor Run Time", 90_000))
            .completed();
    assertThat(findings(log))
        .extracting(Finding::message)
        .satisfiesExactly(
            slowest -> assertThat(slowest).startsWith("a whole stage ran on one task, for 90.0 s"),
            other -> assertThat(other).contains("one task, for 1.0 s and 5,000,000 records"));
  }

  @Test
  void fewLargeRecordsAreSkewInBytes() throws IOException {
    FakeLog log =
        fourTasks(
            metrics ->
                metrics
                    .withObjectProperty("Shuffle Read Metrics")
                    .put("Remote Bytes Read", 1_000_000_000));
    assertThat(findings(log))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .startsWith("one task read 1,000,000,000 bytes");
  }

  @Test
  void aSlowTaskThatReadNoMoreIsNotSkew() throws IOException {
    assertThat(straggler(metrics -> {}))
        .contains("task 0 took 60.0 s", "not from shuffle skew", "no cause");
    assertThat(straggler(metrics -> metrics.put("JVM GC Time", 40_000)))
        .contains("40.0 s on garbage collection");
    assertThat(straggler(metrics -> metrics.put("Disk Bytes Spilled", 1 << 30)))
        .contains("spilled 1,024.0 MiB");
    assertThat(straggler(metrics -> metrics.putObject("Input Metrics").put("Bytes Read", 1 << 30)))
        .contains("unsplittable file");
  }

  @Test
  void aSlowHostIsNamed() throws IOException {
    FakeLog log = new FakeLog().stage(SITE, 8);
    for (int i = 0; i < 8; i++) {
      int millis = i == 0 ? 90_000 : i % 2 == 0 ? 20_000 : 5_000;
      log.task(
          i,
          200_000,
          task -> task.withObjectProperty("Task Metrics").put("Executor Run Time", millis));
    }
    assertThat(survey(log.completed()).notices())
        .singleElement()
        .asString()
        .endsWith("every task on host host-0 was slow");
  }

  @Test
  void aTaskThatNeverFinishedIsMentioned() throws IOException {
    FakeLog log = new FakeLog().stage(SITE, 3).task(0, 10, task -> {}).task(1, 10, task -> {});
    assertThat(survey(log).notices())
        .singleElement()
        .asString()
        .contains("1 of 3 tasks never succeeded");
  }

  @Test
  void theChartOfALargeStageKeepsBothEnds() throws IOException {
    long[] records = LongStream.range(0, 5_000).map(i -> i == 77 ? 9_000_000 : i).toArray();
    TaskChart chart = findings(new FakeLog().shuffle(SITE, records)).get(0).chart();
    assertThat(chart.bars())
        .hasSize(100)
        .extracting(TaskChart.Bar::amount)
        .startsWith(9_000_000L, 4_999L)
        .endsWith(0L)
        .doesNotHaveDuplicates();
  }

  @Test
  void anRddIsPlacedInTheFileThatHasItsCall() throws IOException {
    FakeLog log = new FakeLog().shuffle(SITE, 900_000, 1, 1);
    SourceFile right = source("b/Sites.java", "x\n  pairs.groupByKey();\n");
    assertThat(findings(log, source("a/Sites.java", "x\ny\n"), right).get(0).place())
        .matches(place -> place.file().equals(right) && place.text().equals("pairs.groupByKey();"));
  }

  @Test
  void aDatasetIsPlacedByItsKeyAndItsAction() throws IOException {
    FakeLog log = new FakeLog().plan("shop.Trips.main(Trips.java:5)", BY_CITY).hotExchange(0);
    String text =
        """
        // df.repartition(8, col("city"));
        df.groupBy("city");
        df.repartition(8, col("city"), col("day"));
        df.repartition(8, col("City"));
        df.count();
        """;
    Finding found =
        findings(log, source("shop/Other.java", text), source("shop/Trips.java", text)).get(0);
    assertThat(found.place()).hasToString("Trips.java:4");
    assertThat(found.message()).endsWith("of the hash shuffle on city");
  }

  @Test
  void twoCallsWithOneKeyAreSaidToBeAmbiguous() throws IOException {
    FakeLog log = new FakeLog().plan("shop.Trips.main(Trips.scala:3)", BY_CITY).hotExchange(0);
    Finding found =
        findings(
                log,
                source(
                    "Trips.scala", "a.repartition($\"city\")\nb.repartition($\"city\")\nc.count"))
            .get(0);
    assertThat(found.message()).endsWith("the log cannot tell which of 2 calls made it");
    assertThat(found.path())
        .extracting(step -> String.valueOf(step.place()))
        .startsWith("Trips.scala:1", "Trips.scala:2");
  }

  @Test
  void aJoinIsNamedByItsHeavySideAndNoSecretIsKept() throws IOException {
    FakeLog log =
        new FakeLog()
            .plan(
                "shop.Trips.main(Trips.java:9)",
                "hashpartitioning(id#1, 8), ENSURE_REQUIREMENTS",
                "hashpartitioning(concat(user#2, hunter2), 8), ENSURE_REQUIREMENTS")
            .hotExchange(1)
            .shuffle("token " + FakeLog.SECRET, 900_000, 1, 1);
    List<Finding> found = findings(log);
    assertThat(found.get(0).message())
        .endsWith("shuffle on user; the shuffle is upstream of the action at Trips.java:9");
    assertThat(found.get(1).message()).endsWith("upstream of the action at job.py:40");
    assertThat(found.toString()).doesNotContain(FakeLog.SECRET);
  }

  private String straggler(Consumer<ObjectNode> cause) throws IOException {
    Survey survey =
        survey(fourTasks(cause.andThen(metrics -> metrics.put("Executor Run Time", 60_000))));
    assertThat(survey.hot()).isEmpty();
    return String.join("\n", survey.notices());
  }

  private static FakeLog fourTasks(Consumer<ObjectNode> metricsOfFirst) {
    FakeLog log =
        new FakeLog()
            .stage(SITE, 4)
            .task(
                0, 200_000, task -> metricsOfFirst.accept(task.withObjectProperty("Task Metrics")));
    for (int i = 1; i < 4; i++) {
      log.task(i, 200_000, task -> {});
    }
    return log.completed();
  }

  private SourceFile source(String path, String text) {
    return new SourceFile(folder.resolve(path), text);
  }

  private Survey survey(FakeLog log) throws IOException {
    return Survey.of(List.of(log.ended().writeTo(folder.resolve("app-1"))));
  }

  private List<Finding> findings(FakeLog log, SourceFile... sources) throws IOException {
    return MeasuredSkew.findings(survey(log), new Locator(List.of(sources), List.of()));
  }
}
