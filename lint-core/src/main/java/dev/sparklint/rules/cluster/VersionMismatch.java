package dev.sparklint.rules.cluster;

import dev.sparklint.facts.Build;
import dev.sparklint.facts.Build.Jar;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The classpath mixes versions of Spark or Scala that cannot run together. */
public final class VersionMismatch implements Rule {

  private static final int SPARK_4_JAVA = 17;

  /** Spark's other modules load these, whatever the job does. */
  private static final Pattern ALWAYS_LOADED =
      Pattern.compile("spark-(sql-api|catalyst|unsafe|common-utils.*|network-.*)");

  @Override
  public String id() {
    return "version-mismatch";
  }

  @Override
  public boolean coversPython() {
    return false;
  }

  @Override
  public void check(Build build, Consumer<Draft> report) {
    List<Jar> jars = build.jars();
    Place place = build.firstSparkCode();
    Jar core =
        jars.stream()
            .filter(Jar::isSpark)
            .min(Comparator.comparing(jar -> !jar.artifact().equals("spark-core")))
            .orElse(null);
    Jar odd =
        core == null
            ? null
            : jars.stream()
                .filter(jar -> problem(core, jar) != null)
                .max(Comparator.comparing(VersionMismatch::isLoaded))
                .orElse(null);
    if (core != null && odd != null) {
      report.accept(
          new Draft(this, place, null, Objects.requireNonNull(problem(core, odd)))
              .assumingIf(
                  !isLoaded(odd),
                  "the job comes to load " + odd.file() + ", of which it names no class")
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
                      + core.file()
                      + " needs Java 17 or later")
              .level(Level.NOTE)
              .subject("java level")
              .consequence(
                  "on an older JDK, Spark fails at start with UnsupportedClassVersionError")
              .fix(
                  "run the driver and the executors on Java 17 or later, and set the release to match"));
    }
  }

  private static boolean isLoaded(Jar jar) {
    return jar.isNamed() || (jar.isSpark() && ALWAYS_LOADED.matcher(jar.artifact()).matches());
  }

  private static @Nullable String problem(Jar core, Jar jar) {
    if (!jar.scala().equals(core.scala())) {
      return "the classpath mixes Scala versions: " + core.file() + " and " + jar.file();
    } else if (jar.isSpark() && !jar.line().equals(core.line())) {
      return "the classpath mixes Spark versions: " + core.file() + " and " + jar.file();
    }
    return null;
  }
}
