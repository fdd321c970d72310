package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The figures and paths that messages promise. */
class MessagesTest {
  private static List<Finding> findingsOf(String members) {
    return Linted.lint(
            """
            import static org.apache.spark.sql.functions.*;
            import org.apache.spark.api.java.*;
            import org.apache.spark.sql.*;
            import org.apache.spark.util.LongAccumulator;
            class Job {
            %s}
            """
                .formatted(members))
        .findings();
  }

  @Test
  void aCaptureIsShownLinkByLink() {
    Finding finding =
        findingsOf(
                """
                static class Pricing implements java.io.Serializable {
                  final java.sql.Connection db;
                  int rate;
                  Pricing(java.sql.Connection db) { this.db = db; }
                  Object price(JavaRDD<Integer> orders) { return orders.map(order -> order * rate); }
                }
                """)
            .get(0);
    assertThat(finding.path())
        .extracting(Step::text)
        .containsExactly(
            "lambda",
            "this (Pricing)",
            "field db (Connection)",
            "java.sql.Connection cannot be serialized");
    assertThat(finding.cause().place().text()).isEqualTo("rate");
  }

  @Test
  void twoActionsAreNamedAndTwoBranchesAreOne() {
    List<Finding> findings =
        findingsOf(
            """
            static void twice(JavaRDD<Integer> in, LongAccumulator seen) {
              JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; });
              out.count();
              out.collect();
            }
            static void either(JavaRDD<Integer> in, LongAccumulator seen, boolean dry) {
              JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; });
              if (dry) { out.count(); } else { out.collect(); }
            }
            static void loop(JavaRDD<Integer> in, LongAccumulator seen, int rounds) {
              JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; });
              for (int i = 0; i < rounds; i++) { out.count(); }
            }
            static void behindShuffle(JavaRDD<Integer> in, LongAccumulator seen) {
              JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; }).repartition(4);
              out.count();
              out.collect();
            }
            """);
    assertThat(findings)
        .extracting(Finding::level)
        .containsExactly(Level.ERROR, Level.NOTE, Level.WARNING, Level.ERROR, Level.NOTE);
    assertThat(findings.get(0).message())
        .endsWith("runs twice: count() at line 8 and collect() at line 9");
  }

  @Test
  void passesAreCountedThroughHelpersAndLoops() {
    assertThat(
            findingsOf(
                """
          static void report(JavaRDD<Integer> rows) { rows.count(); }
          static void ten(JavaRDD<Integer> in, LongAccumulator seen) {
            JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; });
            for (int i = 0; i < 3; i++) { report(out); report(out); }
            java.util.List.of("a", "b", "c").forEach(name -> out.saveAsTextFile(name));
            out.collect();
          }
          """))
        .extracting(Finding::message)
        .hasSize(2)
        .allMatch(
            message ->
                message.endsWith(
                    "runs 10 times: count() at line 6 (6 times), saveAsTextFile() at line 10 (3 times) and collect() at line 11"));
  }

  @Test
  void keysComeWithNumbers() {
    assertThat(
            findingsOf(
                """
                static Object flag(Dataset<Row> in) { return in.repartition(8, col("a").gt(1)); }
                static Object hot(Dataset<Row> in) { return in.repartition(8, when(col("id").mod(10).lt(9), 0).otherwise(col("id"))); }
                static Object hash(SparkSession spark) { return spark.range(99).repartition(8, col("id").mod(8)); }
                static Object country(SparkSession spark) { return spark.read().parquet("in").repartition(col("country")); }
                static Object order(SparkSession spark) { return spark.read().parquet("in").repartition(col("order_id")); }
                static Object unparsed(SparkSession spark) { return spark.sql("SELECT ))( FROM 'x"); }
                """))
        .extracting(finding -> finding.level() + " " + finding.message())
        .containsExactly(
            "WARNING repartition() spreads 2 values into 8 partitions: at least 6 stay empty",
            "WARNING about 90% of the rows share key 0 in repartition(), and land on one task",
            "WARNING repartition() spreads 8 values into 8 partitions: their hashes collide, and 4 stay empty",
            "NOTE the only key of repartition() is country, whose name suggests few or uneven values");
  }

  @Test
  void mixedVersionsAreNamed(@TempDir Path folder) throws IOException {
    Path stray = Files.copy(Linted.LIBRARIES.get(0), folder.resolve("spark-mllib_2.12-3.5.10.jar"));
    SourceFile job =
        Linted.source(
            "class Job { long size(org.apache.spark.api.java.JavaRDD<String> in) { return in.count(); } }");
    assertThat(Linted.lint(List.of(job), Linted.LIBRARIES, 17).findings()).isEmpty();
    assertThat(
            Linted.lint(
                    List.of(job),
                    Stream.concat(Linted.LIBRARIES.stream(), Stream.of(stray)).toList(),
                    17)
                .findings())
        .singleElement()
        .matches(
            finding ->
                finding
                    .message()
                    .equals(
                        "the classpath mixes Scala versions: spark-core_2.13-4.3.0.jar and spark-mllib_2.12-3.5.10.jar"));
  }

  @Test
  void adviceWorksWhenFollowed() {
    assertThat(
            findingsOf(
                """
                final Thread worker = new Thread();
                int rate;
                Object plain(JavaRDD<Integer> in) { return in.map(n -> n * rate); }
                Object handle(JavaRDD<Integer> in) { return in.map(n -> worker.getName()); }
                static class Sink extends ForeachWriter<Row> {
                  final java.sql.Connection db;
                  Sink(java.sql.Connection db) { this.db = db; }
                  public boolean open(long partition, long epoch) { return true; }
                  public void process(Row row) { db.hashCode(); }
                  public void close(Throwable failure) {}
                }
                static Object sink(Dataset<Row> in, java.sql.Connection db) { return in.writeStream().foreach(new Sink(db)); }
                static Object noise(Dataset<Row> in) {
                  return in.agg(sum(udf((org.apache.spark.sql.api.java.UDF0<Double>) Math::random, null).apply()));
                }
                """))
        .extracting(Finding::advice)
        .satisfiesExactly(
            plain -> assertThat(plain).startsWith("copy rate to a local variable"),
            handle -> assertThat(handle).startsWith("a copy of worker cannot be serialized either"),
            sink -> assertThat(sink).contains("build it in open()"),
            noise -> assertThat(noise).contains("in a column of its own first"));
  }

  @Test
  void aReadBeforeAnyActionIsNamedUnlessALaterOneFollows() {
    String job =
        """
        static void run(JavaRDD<Integer> in, LongAccumulator seen) {
          JavaRDD<Integer> out = in.map(n -> { seen.add(1); return n; });
          System.out.println(seen.value());
          out.count();
          %s
        }
        """;
    assertThat(findingsOf(job.formatted("")).get(0).message())
        .endsWith("at Job.java:8 before any action has run it");
    assertThat(findingsOf(job.formatted("System.out.println(seen.value());")).get(0).message())
        .endsWith("which is lazy");
  }

  @Test
  void aDistantCountShowsThePathToIt() {
    Outcome outcome =
        Linted.lint(
            """
            import org.apache.spark.api.java.JavaRDD;
            class Export {
              static final int FILES = 1;
              static void run(JavaRDD<String> lines) {
                write(lines, FILES);
              }
              static void write(JavaRDD<String> lines, int files) {
                lines.coalesce(files).map(String::trim).saveAsTextFile("hdfs:///out");
              }
            }
            """);

    assertThat(outcome.findings())
        .singleElement()
        .satisfies(
            finding ->
                assertThat(
                        finding.path().stream()
                            .map(step -> step.place().line() + " " + step.text()))
                    .containsExactly("3 the count 1", "5 Export.write()", "8 coalesce(1)"));
  }

  @Test
  void aRandomKeySaysWhatThisSparkDoesOnARetry() {
    Outcome outcome =
        Linted.lint(
            """
            import static org.apache.spark.sql.functions.rand;
            class Salt {
              static Object run(org.apache.spark.sql.Dataset<String> words) {
                return words.distinct().repartition(rand());
              }
            }
            """);

    assertThat(outcome.findings().get(0).consequence()).contains("Spark 4.3", "aborts the job");
  }
}
