package dev.sparklint.cli;

import static dev.sparklint.cli.Terminal.CLEAN;
import static dev.sparklint.cli.Terminal.HAZARD;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sparklint.cli.Terminal.Run;
import dev.sparklint.pages.RulePages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  @Test
  void aHazardFailsAndItsTwinPasses() {
    terminal.write("src/Job.java", HAZARD);
    Run bad = terminal.withSpark("check", "src");
    assertThat(bad.code()).isEqualTo(1);
    assertThat(bad.out())
        .startsWith("src/Job.java:9:24: error: ")
        .contains(" [captured-receiver]\n    9 |     return numbers.map(n -> n + offset);\n")
        .endsWith(
            "Checked 1 file and 1 task function (0 unknown): 1 error, 0 warnings, 0 notes.\n");
    assertThat(terminal.withSpark("check", "--exit-zero").code()).isZero();

    terminal.write("src/Job.java", CLEAN);
    assertThat(terminal.withSpark("check", "src"))
        .isEqualTo(
            new Run(
                0,
                "Checked 1 file and 1 task function (0 unknown): 0 errors, 0 warnings, 0 notes.\n",
                ""));
  }

  @Test
  void sarifOnStandardOutputIsPureAndItsPathsStartAtTheRepository() throws IOException {
    terminal.write(".git/HEAD", "");
    terminal.write("my job/Job.java", HAZARD);

    Run run = new Terminal(folder.resolve("my job")).withSpark("check", "--format", "sarif");

    JsonNode result = new ObjectMapper().readTree(run.out()).at("/runs/0/results/0");
    assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri").asText())
        .isEqualTo("my%20job/Job.java");
    assertThat(run.err()).startsWith("Checked 1 file");
  }

  @Test
  void aWildcardStandsForTheJarsOfAFolder() throws IOException {
    terminal.write("Job.java", HAZARD);
    Path jars = Files.createDirectory(folder.resolve("jars"));
    for (Path jar : Terminal.SPARK) {
      Files.copy(jar, jars.resolve(jar.getFileName()));
    }

    Run run =
        terminal.run("check", "--classpath", "jars/*", "--format", "sarif", "-o", "a/b.sarif");

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.out()).contains("[captured-receiver]");
    assertThat(folder.resolve("a/b.sarif")).content().contains("\"ruleId\": \"captured-receiver\"");
  }

  @Test
  void whatWasNotReadIsNamedAndABrokenFileFailsEvenWithExitZero() {
    terminal.write("Job.java", CLEAN.replace("return", "int i = ; return"));
    terminal.write("Etl.kt", "object Etl");

    Run run = terminal.withSpark("check", "--exit-zero");

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out())
        .contains("warning: did not read 1 Kotlin source: Etl.kt\n")
        .contains("error: Job.java was not analysed: ")
        .endsWith("1 file could not be analysed.\n");
  }

  @Test
  void generatedAndExcludedFilesAreNotReported() {
    terminal.write("pom.xml", "<project/>");
    terminal.write("target/generated-sources/Made.java", HAZARD.replace("Job", "Made"));
    terminal.write("src/legacy/Old.java", HAZARD.replace("Job", "Old"));
    terminal.write("src/target/Job.java", HAZARD);

    assertThat(terminal.withSpark("check", "--exclude", "**/legacy/**").out())
        .startsWith("src/target/Job.java:9:24")
        .contains("Checked 1 file ");
  }

  @ParameterizedTest
  @CsvSource({
    "build.sbt, target/scala-2.13/classes",
    "pom.xml, target/classes",
    "build.gradle, build/classes/scala/main"
  })
  void aBuildsScalaClassesAreFoundUnasked(String buildFile, String classes) throws IOException {
    terminal.write(buildFile, "");
    terminal.write(
        "src/main/scala/Partitioner.scala", "package org.apache.spark\nabstract class Partitioner");
    assertThat(terminal.withSpark("check").out()).contains("class files are missing");

    String name = "org/apache/spark/Partitioner.class";
    Path jar =
        Terminal.SPARK.stream()
            .filter(each -> each.getFileName().toString().startsWith("spark-core"))
            .findFirst()
            .orElseThrow();
    try (FileSystem spark = FileSystems.newFileSystem(jar)) {
      Files.write(
          terminal.write(classes + "/" + name, ""), Files.readAllBytes(spark.getPath(name)));
    }
    Files.setLastModifiedTime(
        folder.resolve("src/main/scala/Partitioner.scala"), FileTime.fromMillis(0));
    assertThat(terminal.withSpark("check").out()).startsWith("Checked 1 file ");
  }

  @Test
  void sbtsBuildDefinitionIsNoJob() {
    terminal.write("build.sbt", "");
    terminal.write("project/Dependencies.scala", "object Dependencies");
    terminal.write("src/main/java/Job.java", CLEAN);

    assertThat(terminal.withSpark("check").out()).startsWith("Checked 1 file ");
  }

  @Test
  void aFolderWithNoJavaDoesNotPass() {
    assertThat(terminal.withSpark("check")).isEqualTo(new Run(2, "No sources to check.\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          check                      | Job.java imports Spark, but Spark is not on the classpath
          check --classpath nojars/* | nojars was left out: no such file or directory
          check nowhere              | no such file or directory:
          check --formt sarif        | Unknown option: '--formt'
          check --format serif       | unknown format 'serif'; the nearest is 'sarif'
          check --encoding klingon   | unknown encoding 'klingon'
          check --release 99         | Java 99 is not supported
          check --fail-on note       | notes never fail a run
          check --exclude [          | bad file pattern '['
          explain lost-updates       | unknown rule 'lost-updates'; the nearest is 'lost-update'
          explain                    | Missing required parameter: 'RULE'
          chek                       | 'chek'
          """)
  void badUsageGetsOneLine(String command, String expected) {
    terminal.write("Job.java", HAZARD);

    Run run = terminal.run(command.split(" "));

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("spark-lint: ").contains(expected).hasLineCount(1);
  }

  @Test
  void everyPageOfTheDocsIsListedAndExplained() throws IOException {
    Path docs = Path.of("../docs/rules");
    try (var pages = Files.list(docs)) {
      assertThat(terminal.run("rules").out().lines().map(line -> line.split(" ", 2)[0] + ".md"))
          .containsExactlyInAnyOrderElementsOf(
              pages
                  .map(page -> page.getFileName().toString())
                  .filter(name -> !name.equals("README.md"))
                  .toList());
    }
    for (String rule : RulePages.ids()) {
      assertThat(terminal.run("explain", rule).out())
          .isEqualTo(Files.readString(docs.resolve(rule + ".md")));
    }
  }

  @Test
  void runningOutOfHeapGivesAdviceAndNoTrace() throws Exception {
    for (int i = 0; i < 2_000; i++) {
      terminal.write("src/Job" + i + ".java", HAZARD.replace("Job", "Job" + i));
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classpath = System.getProperty("java.class.path");
    Process check =
        new ProcessBuilder(
                java,
                "-Xmx40m",
                "-cp",
                classpath,
                Main.class.getName(),
                "check",
                folder.toString(),
                "--classpath",
                classpath)
            .redirectErrorStream(true)
            .start();

    assertThat(new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("-Xmx")
        .hasLineCount(1);
    assertThat(check.waitFor()).isEqualTo(2);
  }
}
