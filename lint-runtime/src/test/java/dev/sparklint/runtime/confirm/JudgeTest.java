package dev.sparklint.runtime.confirm;

import static dev.sparklint.runtime.confirm.Verdict.Status.CONFIRMED;
import static dev.sparklint.runtime.confirm.Verdict.Status.NOT_OBSERVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.runtime.FakeLog;
import dev.sparklint.runtime.confirm.Verdict.Status;
import dev.sparklint.runtime.probes.Recording;
import dev.sparklint.runtime.process.Log;
import dev.sparklint.runtime.skew.Locator;
import dev.sparklint.runtime.spark.JobRun;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a verdict must be withheld. The module {@code it} gets verdicts from real runs. */
class JudgeTest {
  private static final String LOCAL_FILE = "driver-local-resource";
  private static final String NO_FILE_AT_LINE_1 =
      "Exception in thread \"main\" java.io.FileNotFoundException\n\tat shop.Job.call(Job.java:1)\n";

  @TempDir Path folder;

  @Test
  void aDifferenceInTheOutputAloneConfirmsNothing() throws IOException {
    Observed local = run("local-1", "4", "");
    Observed cluster = run("app-1", "0", "");
    assertThat(statuses(judge(local, cluster, LOCAL_FILE))).containsExactly(NOT_OBSERVABLE);
    assertThat(statuses(judge(local, cluster, "unstable-key-hash")))
        .containsExactly(NOT_OBSERVABLE);
  }

  @Test
  void aClosureThatNoTaskRanMayHaveFailedUnseen() throws IOException {
    assertThat(statuses(judge(run("local-1", "", ""), run("app-1", "", ""), "captured-value")))
        .containsExactly(NOT_OBSERVABLE);
  }

  @Test
  void anExceptionConfirmsOnlyTheFindingAtItsLine() throws IOException {
    Observed failed =
        run(
            "app-1",
            "",
            NO_FILE_AT_LINE_1.replace(
                "FileNotFoundException", "NotSerializableException: shop.Basket"));
    assertThat(statuses(judge(failed, failed, "unserializable-data", "unserializable-data")))
        .containsExactly(CONFIRMED, NOT_OBSERVABLE);
  }

  @Test
  void aJobThatPrintsNothingShowsNothing() throws IOException {
    assertThat(statuses(judge(run("local-1", "", ""), run("app-1", "", ""), LOCAL_FILE)))
        .containsExactly(NOT_OBSERVABLE);
  }

  @Test
  void aHardcodedMasterMakesNoClusterRun() throws IOException {
    Judge judge =
        judge(run("local-1", "4", ""), run("local-2", "4", ""), "hardcoded-master", LOCAL_FILE);
    assertThat(statuses(judge)).containsExactly(CONFIRMED, NOT_OBSERVABLE);
  }

  @Test
  void whatFailsInLocalModeTooIsNotBlamedOnTheCluster() throws IOException {
    Observed cluster = run("app-1", "", NO_FILE_AT_LINE_1);
    assertThat(statuses(judge(run("local-1", "", ""), cluster, LOCAL_FILE)))
        .containsExactly(CONFIRMED);

    Judge both = judge(run("local-1", "", NO_FILE_AT_LINE_1), cluster, LOCAL_FILE);
    assertThat(statuses(both)).containsExactly(NOT_OBSERVABLE);
    assertThat(both.unpredicted()).hasSize(2);
  }

  @Test
  void anotherExceptionAtTheLineConfirmsNothing() throws IOException {
    Observed failed = run("app-1", "", NO_FILE_AT_LINE_1);
    assertThat(statuses(judge(failed, failed, "captured-value"))).containsExactly(NOT_OBSERVABLE);
  }

  private Observed run(String application, String stdout, String stderr) throws IOException {
    Path run = Files.createTempDirectory(folder, "run");
    Path logs = Files.createDirectory(run.resolve("events"));
    Files.writeString(
        logs.resolve(application),
        String.join("\n", new FakeLog().ended().lines()).replace("app-1", application));
    Log out = new Log(Files.writeString(run.resolve("out"), stdout));
    Log err = new Log(Files.writeString(run.resolve("err"), stderr));
    return Observed.of(
        application,
        new JobRun(OptionalInt.of(stderr.isEmpty() ? 0 : 1), out, err, logs),
        new Recording(List.of()));
  }

  /** The nth rule has a finding at line n. */
  private Judge judge(Observed local, Observed cluster, String... rules) {
    SourceFile file = new SourceFile(folder.resolve("shop/Job.java"), "a\nb\n");
    List<Finding> findings =
        IntStream.range(0, rules.length)
            .mapToObj(
                i ->
                    new Finding(
                        rules[i],
                        Level.ERROR,
                        new Place(file, 2 * i, 2 * i + 1, ""),
                        "a Basket",
                        "",
                        null,
                        List.of(),
                        "",
                        ""))
            .toList();
    return new Judge(
        Diagnostic.of(findings, Map.of(), Map.of()),
        new Runs(local, cluster),
        new Locator(List.of(), List.of()));
  }

  private static List<Status> statuses(Judge judge) {
    return judge.verdicts().stream().map(Verdict::status).toList();
  }
}
