package dev.sparklint.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Host;
import dev.sparklint.Request;
import dev.sparklint.SparkLint;
import dev.sparklint.findings.Finding;
import dev.sparklint.input.ClasspathEntries;
import dev.sparklint.runtime.process.Workspace;
import dev.sparklint.runtime.skew.CodeMap;
import dev.sparklint.runtime.skew.Survey;
import dev.sparklint.runtime.spark.Jars;
import dev.sparklint.runtime.spark.Job;
import dev.sparklint.runtime.spark.JobRun;
import dev.sparklint.runtime.spark.SparkHome;
import dev.sparklint.runtime.spark.SparkJars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Compiles a job and runs it in a JVM of its own, on this build's Spark or on {@code
 * -Doracle.spark}.
 */
public final class RealSpark {
  public static final List<Path> JARS =
      ClasspathEntries.parse(
              Optional.ofNullable(System.getProperty("oracle.spark"))
                  .map(folder -> folder + "/*")
                  .orElse(System.getProperty("java.class.path")),
              Path.of(""))
          .stream()
          .filter(
              jar ->
                  jar.toString().endsWith(".jar")
                      && !jar.getFileName().toString().startsWith("spark-lint"))
          .toList();

  private RealSpark() {}

  /** Leaves the source in {@code src} and its classes in {@code classes}. */
  public static Path compile(String name, String source, Path folder) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(folder.resolve("src")).resolve(name + ".java"), source);
    Path classes = Files.createDirectories(folder.resolve("classes"));
    String classpath =
        JARS.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    classpath,
                    "-d",
                    classes.toString(),
                    file.toString()))
        .isZero();
    return classes;
  }

  /** What {@code skew --sources} finds in the logs of a run on two cores. */
  public static List<Finding> measure(
      String name, String source, Map<String, String> conf, Path folder) throws Exception {
    Path classes = compile(name, source, folder);
    try (Workspace workspace = Workspace.create()) {
      Job job = Job.of(name, List.of(Jars.of(classes, workspace)), folder, Duration.ofHours(1));
      for (Map.Entry<String, String> setting : conf.entrySet()) {
        job = job.plusConf(setting.getKey(), setting.getValue());
      }
      JobRun run = SparkHome.create(workspace, SparkJars.of(JARS)).runLocally("local[2]", job);
      assertThat(run.succeeded()).as(run.stderr().tail()).isTrue();
      CodeMap code = new CodeMap();
      SparkLint.check(
          Request.in(folder).sources(List.of(folder.resolve("src"))).classpath(JARS).build(),
          Host.PLAIN,
          code);
      return code.measuredIn(Survey.of(List.of(run.eventLogs())));
    }
  }
}
