package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sparklint.it.PySparkProofs.Claim;
import dev.sparklint.it.driver.Observation;
import dev.sparklint.runtime.process.Child;
import dev.sparklint.runtime.process.Workspace;
import dev.sparklint.runtime.spark.Cluster;
import dev.sparklint.runtime.spark.Job;
import dev.sparklint.runtime.spark.JobRun;
import dev.sparklint.runtime.spark.SparkHome;
import dev.sparklint.runtime.spark.SparkJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the Python samples on a standalone cluster made of PySpark's own jars. The linter's half of
 * each proof is {@code PythonSamplesTest}, which needs no Python.
 */
@Tag("pyspark")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PySparkIT {
  private static final String PYTHON = System.getProperty("it.python");
  private static final Path SAMPLES = Build.ROOT.resolve("sample-jobs/src/main/python");
  private static final Path OBSERVATIONS = Build.TARGET.resolve("pyspark.json");

  private final Set<String> listeners = new HashSet<>();
  @AutoClose private Workspace workspace;
  private JobRun run;
  private Map<String, Observation> seen;

  @BeforeAll
  void runTheSamples() throws Exception {
    workspace = Workspace.create();
    Cluster cluster = Cluster.start(SparkHome.create(workspace, jarsOfPySpark()));
    Job trials = trials();
    Files.deleteIfExists(OBSERVATIONS);
    FutureTask<JobRun> running = new FutureTask<>(() -> cluster.run(trials));
    new Thread(running).start();
    while (!running.isDone()) {
      noteListeners();
      Thread.sleep(Duration.ofSeconds(2).toMillis());
    }
    run = running.get();
    assertThat(run.succeeded()).as("%s%n%s", run.stdout().tail(), run.stderr().tail()).isTrue();
    seen = new ObjectMapper().readValue(OBSERVATIONS.toFile(), new TypeReference<>() {});
  }

  @ParameterizedTest
  @MethodSource("dev.sparklint.it.PySparkProofs#all")
  void theHazardMisbehaves(Claim claim) {
    claim.wrong().check(seen.get(claim.hazard()));
    assertThat(claim.right().isMetBy(seen.get(claim.hazard()))).as("passes for its fix").isFalse();
  }

  @ParameterizedTest
  @MethodSource("dev.sparklint.it.PySparkProofs#all")
  void theFixBehaves(Claim claim) {
    claim.right().check(seen.get(claim.fix()));
  }

  @Test
  void everySampleHasAProof() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      assertThat(files.filter(file -> file.toString().endsWith("_fixed.py")))
          .containsExactlyInAnyOrderElementsOf(
              PySparkProofs.all().stream()
                  .map(each -> SAMPLES.resolve(each.fix() + ".py"))
                  .toList());
    }
  }

  @Test
  void skewReportsTheHotKeyAtItsLineAndNoEvenOne() throws Exception {
    Path sarif = workspace.newFolder("skew").resolve("skew.sarif");
    outputOf(
        Workspace.java().toString(),
        "-XX:TieredStopAtLevel=1",
        "-jar",
        Build.ROOT.resolve("cli/target/spark-lint.jar").toString(),
        "skew",
        run.eventLogs().toString(),
        "--sources=" + SAMPLES,
        "--format=sarif",
        "--output=" + sarif);

    String place = Build.placeOf(SAMPLES.resolve("keys/score_events.py"), ".repartition(");
    assertThat(Reported.in(sarif))
        .filteredOn(found -> found.rule().equals("measured-skew"))
        .singleElement()
        .satisfies(
            found -> assertThat(found.where()).isEqualTo("measured-skew at " + place),
            found ->
                assertThat(found.message())
                    .contains("544,762 records, 91%")
                    .doesNotContain("cannot tell"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void everyListenerWasOnLoopback() {
    assertThat(listeners).isNotEmpty().isSubsetOf(Listeners.LOOPBACK);
  }

  private Job trials() throws IOException {
    Path script = Build.ROOT.resolve("it/src/test/python/trials.py");
    // Spark ignores the class of a script.
    return Job.of("unused", List.of(script), workspace.newFolder("work"), SharedSpark.DEADLINE)
        .withArgs(List.of(SAMPLES.toString(), OBSERVATIONS.toString()))
        .plusOptions("--py-files", SAMPLES.resolve("cluster/tax_settings.py").toString())
        .plusConf("spark.pyspark.python", PYTHON)
        .plusConf("spark.cores.max", "2")
        .plusConf("spark.locality.wait", "0")
        .plusConf("spark.task.maxFailures", "1")
        .plusConf("spark.sql.shuffle.partitions", "2")
        // It would merge the small partitions that the trials count.
        .plusConf("spark.sql.adaptive.enabled", "false");
  }

  private SparkJars jarsOfPySpark() throws IOException, InterruptedException {
    String home = outputOf(PYTHON, "-c", "import pyspark; print(pyspark.__path__[0])");
    try (Stream<Path> files = Files.list(Path.of(home.strip(), "jars"))) {
      return SparkJars.of(files.filter(file -> file.toString().endsWith(".jar")).sorted().toList());
    }
  }

  private String outputOf(String... command) throws IOException, InterruptedException {
    Child child = workspace.start(command[0], new ProcessBuilder(command));
    assertThat(child.waitFor(SharedSpark.DEADLINE)).as(child.stderr().tail()).hasValue(0);
    return child.stdout().text();
  }

  private void noteListeners() {
    for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
      try {
        listeners.addAll(Listeners.of(process));
      } catch (IOException | UncheckedIOException ended) {
        // Python's workers come and go.
      }
    }
  }
}
