package dev.sparklint.oracle.passes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.catalog.Catalog;
import dev.sparklint.engine.Engine;
import dev.sparklint.engine.Inputs;
import dev.sparklint.engine.Options;
import dev.sparklint.engine.Outcome;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Passes;
import dev.sparklint.facts.Serializer;
import dev.sparklint.facts.Task;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import dev.sparklint.testing.LocalSpark;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs generated jobs on Spark and counts each function's calls by row. No function may be said to
 * run more often than its least-computed row shows.
 */
class PassesOracleTest {
  private static final int JOBS = Integer.getInteger("oracle.count", 60);
  private static final long SEED = Long.getLong("oracle.seed", 0);

  /** Of one function, on the branch that has the most. */
  private record Observed(int everyRow, int anyRow) {
    static final Observed NEVER = new Observed(0, 0);

    Observed or(Observed other) {
      return new Observed(Math.max(everyRow, other.everyRow), Math.max(anyRow, other.anyRow));
    }
  }

  private final List<String> wrong = new ArrayList<>();
  private int functions;
  private int repeated;
  private int found;
  private int exact;
  private int refused;

  @Test
  void noCountIsAboveTheTrueOne(@TempDir Path classes) throws Exception {
    List<SourceFile> jobs = LongStream.range(SEED, SEED + JOBS).mapToObj(RandomJob::draw).toList();
    List<SourceFile> files = Stream.concat(Stream.of(RandomJob.SUPPORT), jobs.stream()).toList();
    Linted.compile(files, classes);
    Map<SourceFile, Map<Integer, Passes>> claims = claimsOn(files);

    ClassLoader own = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, own)) {
      Thread.currentThread().setContextClassLoader(loader);
      try (SparkSession spark = LocalSpark.start()) {
        for (int i = 0; i < jobs.size(); i++) {
          spark.conf().set("spark.sql.shuffle.partitions", 3);
          spark.conf().set("spark.sql.adaptive.enabled", (SEED + i) % 2 == 0);
          spark
              .conf()
              .set("spark.sql.autoBroadcastJoinThreshold", (SEED + i) % 4 < 2 ? -1 : 1 << 20);
          try {
            judge(
                jobs.get(i),
                claims.getOrDefault(jobs.get(i), Map.of()),
                run(jobs.get(i), spark, loader));
          } catch (InvocationTargetException failure) {
            // Spark cannot resolve some joins of a Dataset with its own checkpoint.
            assertThat(failure.getCause()).hasMessageContaining("conflicting references in Join");
            spark.catalog().clearCache();
            refused++;
          }
        }
      }
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
    System.out.printf(
        "%d jobs, %d functions, %d counts too high; of %d repeated ones %d found, %d with the true count%n",
        JOBS - refused, functions, wrong.size(), repeated, found, exact);

    assertThat(wrong).isEmpty();
    assertThat(refused).isLessThanOrEqualTo(JOBS / 100);
    assertThat(repeated).isGreaterThan(JOBS / 3);
    assertThat(found).isGreaterThan(repeated * 2 / 3);
  }

  /** The passes of each function that counts its calls, by line. */
  private static Map<SourceFile, Map<Integer, Passes>> claimsOn(List<SourceFile> files) {
    Map<SourceFile, Map<Integer, Passes>> claims = new ConcurrentHashMap<>();
    Rule reader =
        new Rule() {
          @Override
          public String id() {
            return "repeated-computation";
          }

          @Override
          public void check(Facts facts, Consumer<Draft> report) {
            for (Task task : facts.tasks()) {
              if (!task.effects(Effect.Kind.STATIC_READ).isEmpty()) {
                claims
                    .computeIfAbsent(task.place().file(), key -> new ConcurrentHashMap<>())
                    .put(task.place().line(), task.runs().passes());
              }
            }
          }
        };
    Outcome outcome =
        Engine.analyse(
            new Inputs(
                files,
                Set.of(),
                List.of(),
                Set.of(),
                Linted.LIBRARIES,
                List.of(),
                null,
                17,
                new Options(Serializer.UNKNOWN, List.of(reader), Catalog.EMPTY),
                false,
                SqlFiles.NONE));
    assertThat(outcome.unanalysed()).isEmpty();
    return claims;
  }

  private static Map<Integer, Observed> run(SourceFile job, SparkSession spark, ClassLoader loader)
      throws ReflectiveOperationException {
    @SuppressWarnings("unchecked")
    Map<Integer, Map<Long, Integer>> calls =
        (Map<Integer, Map<Long, Integer>>) loader.loadClass("Calls").getField("BY_LINE").get(null);
    Method run =
        loader
            .loadClass(job.path().toString().replace(".java", ""))
            .getMethod("run", SparkSession.class, boolean.class);
    Map<Integer, Observed> observed = new HashMap<>();
    for (boolean flag :
        job.text().split("flag", -1).length > 2 ? List.of(true, false) : List.of(true)) {
      calls.clear();
      run.invoke(null, spark, flag);
      spark.catalog().clearCache();
      calls.forEach(
          (line, byRow) ->
              observed.merge(
                  line,
                  new Observed(Collections.min(byRow.values()), Collections.max(byRow.values())),
                  Observed::or));
    }
    return observed;
  }

  private void judge(SourceFile job, Map<Integer, Passes> claims, Map<Integer, Observed> observed) {
    claims.forEach(
        (line, passes) -> {
          Observed real = observed.getOrDefault(line, Observed.NEVER);
          int count = passes.inFull().count();
          boolean looped = passes.all().stream().anyMatch(pass -> pass.loop() != null);
          functions++;
          if (count > real.everyRow() || (passes.repeats() && !looped && real.anyRow() < 2)) {
            wrong.add(
                "line %d: %d counted in full, %s; %s%n%s"
                    .formatted(
                        line,
                        count,
                        real,
                        passes.all().stream()
                            .map(
                                pass ->
                                    pass.action().site().places().get(0).line()
                                        + " "
                                        + pass.extent()
                                        + " x"
                                        + pass.times())
                            .toList(),
                        job.text()));
          } else if (real.everyRow() > 1) {
            repeated++;
            found += passes.repeats() ? 1 : 0;
            exact += count == real.everyRow() ? 1 : 0;
          }
        });
  }
}
