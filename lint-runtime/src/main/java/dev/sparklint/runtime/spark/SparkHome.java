package dev.sparklint.runtime.spark;

import dev.sparklint.runtime.process.Child;
import dev.sparklint.runtime.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** As much of a Spark distribution as Spark needs: links to the jars, and a logging set-up. */
public final class SparkHome {
  private static final String LOGGING =
      """
      rootLogger.level = warn
      rootLogger.appenderRef.console.ref = console
      appender.console.type = Console
      appender.console.name = console
      appender.console.target = SYSTEM_ERR
      appender.console.layout.type = PatternLayout
      appender.console.layout.pattern = %d{HH:mm:ss} %p %c{1}: %m%n%ex
      logger.deploy.name = org.apache.spark.deploy
      logger.deploy.level = info
      """;

  private static final String FIRST = "first";
  private static final String LAST = "last";

  private final Workspace workspace;
  private final SparkJars jars;
  private final Path home;

  private SparkHome(Workspace workspace, SparkJars jars, Path home) {
    this.workspace = workspace;
    this.jars = jars;
    this.home = home;
  }

  public static SparkHome create(Workspace workspace, SparkJars jars) throws IOException {
    Path home = workspace.newFolder("spark");
    link(jars.all(), home.resolve("jars"));
    Files.createDirectory(home.resolve("tmp"));
    Path conf = Files.createDirectory(home.resolve("conf"));
    Files.writeString(conf.resolve("log4j2.properties"), LOGGING);
    return new SparkHome(workspace, jars, home);
  }

  /** Gives drivers and executors, but no Master or Worker, jars before and after Spark's own. */
  public void addLibraries(List<Path> first, List<Path> last) throws IOException {
    link(first, home.resolve(FIRST));
    link(last, home.resolve(LAST));
  }

  private static void link(List<Path> jars, Path folder) throws IOException {
    Files.createDirectory(folder);
    int count = 0;
    for (Path jar : jars) {
      // Two groups can publish the same file name.
      Files.createSymbolicLink(
          folder.resolve(count++ + "-" + jar.getFileName()), jar.toAbsolutePath());
    }
  }

  private String classpathOf(String... folders) {
    return Stream.of(folders)
        .map(folder -> home.resolve(folder) + File.separator + "*")
        .collect(Collectors.joining(File.pathSeparator));
  }

  public SparkJars jars() {
    return jars;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** Runs a job in one JVM, on a master such as {@code local[2]}. */
  public JobRun runLocally(String master, Job job) throws IOException, InterruptedException {
    return run(master, job, Map.of());
  }

  JobRun run(String master, Job job, Map<String, String> clusterConf)
      throws IOException, InterruptedException {
    Path eventLogs = workspace.newFolder("events");
    Child driver = submit(master, job, clusterConf, eventLogs);
    return new JobRun(driver.waitFor(job.deadline()), driver.stdout(), driver.stderr(), eventLogs);
  }

  Child submit(String master, Job job, Map<String, String> clusterConf, Path eventLogs)
      throws IOException {
    Map<String, String> conf = new HashMap<>(job.conf());
    conf.putAll(clusterConf);
    conf.merge(
        "spark.executor.extraClassPath",
        classpathOf(FIRST),
        (own, ours) -> own + File.pathSeparator + ours);
    conf.put("spark.driver.host", "127.0.0.1");
    conf.put("spark.ui.enabled", "false");
    conf.put("spark.eventLog.enabled", "true");
    conf.put("spark.eventLog.dir", "file:" + eventLogs);
    List<String> args = new ArrayList<>(List.of("--master", master, "--class", job.mainClass()));
    args.addAll(List.of("--properties-file", propertiesFile(conf).toString()));
    args.addAll(List.of("--driver-memory", job.memory(), "--executor-memory", job.memory()));
    args.addAll(job.options());
    List<String> uris = job.jars().stream().map(jar -> jar.toUri().toString()).toList();
    if (uris.size() > 1) {
      args.addAll(List.of("--jars", String.join(",", uris.subList(1, uris.size()))));
    }
    args.add(uris.get(0));
    args.addAll(job.args());
    List<String> jvm = List.of("-Xmx" + job.memory(), "org.apache.spark.deploy.SparkSubmit");
    return launch("spark-submit", classpathOf(FIRST, "jars", LAST), jvm, args, job.folder());
  }

  /** Starts a JVM on Spark's classpath; {@code jvm} ends with the main class. */
  Child launch(String name, List<String> jvm, List<String> args, Path folder) throws IOException {
    return launch(name, classpathOf("jars"), jvm, args, folder);
  }

  private Child launch(
      String name, String classpath, List<String> jvm, List<String> args, Path folder)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(Workspace.java().toString()));
    command.addAll(jars.moduleOptions());
    command.add("-cp");
    command.add(home.resolve("conf") + File.pathSeparator + classpath);
    command.addAll(jvm);
    command.addAll(args);
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    isolate(process.environment());
    return workspace.start(name, process);
  }

  /** Keeps what a job may need of the environment, but nothing that leads to another Spark. */
  private void isolate(Map<String, String> environment) {
    environment.keySet().removeIf(name -> name.startsWith("SPARK_") || name.equals("MASTER"));
    environment.put("SPARK_HOME", home.toString());
    // A Worker puts this after Spark's jars for each executor.
    environment.put("SPARK_DIST_CLASSPATH", classpathOf(LAST));
    environment.put("SPARK_SCALA_VERSION", jars.scalaVersion());
    environment.put("SPARK_LOCAL_IP", "127.0.0.1");
    environment.put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    environment.put("SPARK_LOCAL_DIRS", home.resolve("tmp").toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    // Executors inherit this. Several short-lived JVMs share one host, so start-up time counts
    // most.
    environment.put(
        "JAVA_TOOL_OPTIONS",
        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \"-Djava.io.tmpdir=%s\""
            .formatted(home.resolve("tmp")));
  }

  /** Only the owner can read the file, so it can hold a secret. */
  Path propertiesFile(Map<String, String> conf) throws IOException {
    Properties properties = new Properties();
    properties.putAll(conf);
    Path file = Files.createTempFile(home, "spark-", ".properties");
    try (Writer text = Files.newBufferedWriter(file)) {
      properties.store(text, null);
    }
    return file;
  }
}
