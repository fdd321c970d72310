package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.it.SampleRuns.Lane;
import dev.sparklint.runtime.process.Child;
import dev.sparklint.runtime.process.Workspace;
import dev.sparklint.runtime.skew.Survey;
import dev.sparklint.samples.keys.OrdersByProduct;
import dev.sparklint.samples.keys.ScoreEvents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The packaged command line, on the event logs that the samples left. */
@ExtendWith(SharedSpark.Extension.class)
class SkewIT {
  private static final String SOURCES =
      Build.project("sample-jobs").resolve("src/main/java").toString();

  @Test
  void eachHotKeyIsReportedAtItsLineAndNoEvenOne(SharedSpark spark) throws Exception {
    Path sarif = spark.workspace.newFolder("skew").resolve("skew.sarif");
    String text =
        skew(
            spark,
            spark.runs().cluster(),
            "--sources",
            SOURCES,
            "--format",
            "sarif",
            "--output",
            sarif.toString());

    // The report ranks them by measured time, which differs between runs.
    List<Reported> found =
        Reported.in(sarif).stream()
            .filter(each -> each.where().startsWith("measured-skew"))
            .sorted(Comparator.comparing(Reported::where))
            .toList();
    assertThat(found)
        .extracting(Reported::where)
        .containsExactly(
            "measured-skew at " + repartitionIn(OrdersByProduct.class),
            "measured-skew at " + repartitionIn(ScoreEvents.class));
    assertThat(found.get(1).message())
        .contains("544,762 records, 91% of the hash shuffle on key")
        .doesNotContain("cannot tell");
    assertThat(found.get(0).message())
        .contains("of the hash shuffle on product_id")
        .doesNotContain("cannot tell");
    // The key that is skewed only in the input file ran twice: with AQE off and on.
    assertThat(text)
        .contains("the worst of 2 such stages")
        .containsPattern("task 7 +#{40} +544,762");
  }

  @Test
  void withoutSourcesTheCallSiteIsReported(SharedSpark spark) throws Exception {
    String action = Build.placeOf(Build.sourceOf(ScoreEvents.class), ".collectAsList()");
    assertThat(skew(spark, spark.runs().local(), "--format", "html"))
        .contains("544,762 records, 91%", "upstream of the action at " + action, "Timeline")
        .doesNotContain("spark.authenticate", "spark.master");
  }

  @Test
  void everyWayThatSparkWroteALogIsRead(SharedSpark spark) throws Exception {
    for (String job : List.of("Batch", "DailyRevenue", "DailyRevenueFixed", "aligned")) {
      Survey survey = Survey.of(List.of(spark.runs().cluster().eventLogs().get(job)));
      assertThat(survey.stages()).as(job).isPositive();
      assertThat(survey.notices())
          .as(job)
          .noneMatch(notice -> notice.matches(".*(cut off|ends before|is not a).*"));
    }
  }

  private static String repartitionIn(Class<?> sample) throws Exception {
    return Build.placeOf(Build.sourceOf(sample), ".repartition(");
  }

  private static String skew(SharedSpark spark, Lane lane, String... flags) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(Workspace.java().toString(), "-Xmx256m", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-jar", Build.ROOT.resolve("cli/target/spark-lint.jar").toString()));
    command.addAll(List.of("skew", lane.eventLogs().get("Batch").toString()));
    command.addAll(List.of(flags));
    Child cli = spark.workspace.start("spark-lint", new ProcessBuilder(command));
    assertThat(cli.waitFor(SharedSpark.DEADLINE)).as(cli.stderr().tail()).hasValue(0);
    return cli.stdout().text();
  }
}
