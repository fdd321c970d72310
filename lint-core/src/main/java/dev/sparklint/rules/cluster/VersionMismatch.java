package dev.sparklint.rules.cluster;

import dev.sparklint.facts.Build;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The classpath mixes versions of Spark or Scala that cannot run together. */
public final class VersionMismatch implements Rule {
  private static final Pattern SCALA_JAR =
      Pattern.compile("(.+)_(2\\.1\\d)-(\\d+\\.\\d+[^-]*?)(-.*)?\\.jar");
  private static final Pattern SCALA_LIBRARY =
      Pattern.compile("scala-library-(2\\.1\\d)\\..*\\.jar");
  private static final int SPARK_4_JAVA = 17;
  private static final Pattern SPARK_MODULE =
      Pattern.compile(
          "spark-(core|sql|sql-api|catalyst|streaming|mllib|graphx|hive|avro|unsafe|launcher|(sql|streaming)-kafka-0-10)");

  private record Jar(String name, String artifact, String scala, String version) {
    boolean isSpark() {
      return SPARK_MODULE.matcher(artifact).matches();
    }

    /** Patch releases of one line work together. */
    String line() {
      return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
    }
  }

  @Override
  public String id() {
    return "version-mismatch";
  }

  @Override
  public void check(Build build, Consumer<Draft> report) {
    List<Jar> jars = new ArrayList<>();
    for (Path entry : build.classpath()) {
      Matcher name = SCALA_JAR.matcher(String.valueOf(entry.getFileName()));
      if (name.matches()) {
        jars.add(new Jar(name.group(), name.group(1), name.group(2), name.group(3)));
      } else if (name.usePattern(SCALA_LIBRARY).matches()) {
        jars.add(new Jar(name.group(), "scala-library", name.group(1), name.group(1)));
      }
    }
    Place place = build.firstSparkCode();
    Jar core =
        jars.stream()
            .filter(Jar::isSpark)
            .min(Comparator.comparing(jar -> !jar.artifact().equals("spark-core")))
            .orElse(null);
    String problem = core == null ? null : problem(core, jars);
    if (problem != null) {
      report.accept(
          new Draft(this, place, null, problem)
              .subject("classpath")
              .consequence(
                  "the job compiles, then fails with NoSuchMethodError or NoClassDefFoundError, in local mode too")
              .fix(
                  "give all Spark artifacts one version, and all Scala artifacts the suffix of the cluster's Scala"));
    } else if (core != null
        && core.version().startsWith("4.")
        && build.javaLevel() < SPARK_4_JAVA) {
      // The level hints at the cluster's JDK but does not prove it: older bytecode runs on 17.
      report.accept(
          new Draft(
                  this,
                  place,
                  null,
                  "this module targets Java "
                      + build.javaLevel()
                      + ", but "
                      + core.name()
                      + " needs Java 17 or later")
              .level(Level.NOTE)
              .subject("java level")
              .consequence(
                  "on an older JDK, Spark fails at start with UnsupportedClassVersionError")
              .fix(
                  "run the driver and the executors on Java 17 or later, and set the release to match"));
    }
  }

  private static @Nullable String problem(Jar core, List<Jar> jars) {
    for (Jar jar : jars) {
      if (!jar.scala().equals(core.scala())) {
        return "the classpath mixes Scala versions: " + core.name() + " and " + jar.name();
      } else if (jar.isSpark() && !jar.line().equals(core.line())) {
        return "the classpath mixes Spark versions: " + core.name() + " and " + jar.name();
      }
    }
    return core.version().startsWith("4.") && core.scala().equals("2.12")
        ? "Spark 4 does not support Scala 2.12: " + core.name()
        : null;
  }
}
