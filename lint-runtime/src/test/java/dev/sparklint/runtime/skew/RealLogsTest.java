package dev.sparklint.runtime.skew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.runtime.RealSpark;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What is said of one real run, beyond where its keys are hot. Each query is found by the comment
 * on its line.
 */
class RealLogsTest {
  private static final String JOB =
      """
      import static org.apache.spark.sql.functions.*;
      import org.apache.spark.api.java.*;
      import org.apache.spark.sql.*;
      import org.apache.spark.sql.expressions.Window;
      public class Queries {
        static SparkSession spark;
        static Dataset<Row> hot() { return spark.range(0, 500_000, 1, 10).selectExpr("if(id % 10 < 9, 0, id) as k", "xxhash64(id) as v"); }
        static Dataset<Row> keys() { return spark.range(1_000).toDF("k"); }
        static void sink(Dataset<?> rows) { rows.write().format("noop").mode("overwrite").save(); }
        public static void main(String[] args) {
          spark = SparkSession.builder().config("spark.sql.autoBroadcastJoinThreshold", -1).config("spark.sql.shuffle.partitions", 16).config("spark.sql.unionOutputPartitioning", false).getOrCreate();
          sink(hot().join(keys(), "k")); // small
          sink(keys().join(hot(), new String[] {"k"}, "left")); // wrong side
          Dataset<Row> first = hot().join(keys(), "k"); // first of two
          Dataset<Row> second = hot().where("v > 0").join(keys(), "k"); // second of two
          spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", false);
          sink(first.union(second));
          sink(hot().withColumn("n", row_number().over(Window.partitionBy(abs(col("k"))).orderBy("v")))); // computed key
          spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", true);
          sink(spark.range(1_200_000).withColumn("n", row_number().over(Window.orderBy("id")))); // alone
          sink(hot().repartition(8, col("k")).cache()); // cached shuffle
          spark.catalog().clearCache();
          sink(hot().repartition(8, col(System.getProperty("key", "k")))); // key from outside
          spark.range(200_000).write().parquet("input");
          Dataset<Row> totals = spark.read().parquet("input").groupBy(col("id").mod(5)).agg(max("id")); // thrice
          sink(totals);
          sink(totals.repartition(2));
          sink(totals.repartition(3));
          Dataset<Row> kept = spark.read().parquet("input").groupBy(col("id").mod(6)).agg(max("id")).cache(); // cached
          sink(kept);
          sink(kept);
          Dataset<Row> plain = spark.read().parquet("input");
          sink(plain); // scanned twice
          sink(plain.selectExpr("id + 1"));
          JavaRDD<Long> ids = spark.range(200_000).javaRDD(); // plain twice
          ids.count();
          ids.count();
          spark.conf().set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", "500k");
          spark.conf().set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "500k");
          sink(hot().join(keys(), "k")); // split
          sink(hot().join(keys(), "k").withColumn("n", row_number().over(Window.partitionBy("k").orderBy("v")))); // feeds a window
          spark.stop();
        }
      }
      """;

  private static List<Finding> findings;

  @BeforeAll
  static void run(@TempDir Path folder) throws Exception {
    findings = RealSpark.measure("Queries", JOB, Map.of(), folder);
  }

  @Test
  void itSaysWhyAJoinWasNotSplit() {
    assertThat(at("small").advice())
        .contains("the threshold is 256.0 MiB", "skewedPartitionThresholdInBytes=");
    assertThat(at("wrong side").advice())
        .contains("cannot split the right side of a LeftOuter join");
    assertThat(at("feeds a window").advice())
        .contains("a later step by the same key")
        .doesNotContain("threshold is");
  }

  @Test
  void aJoinThatFollowsTheAdviceIsQuiet() {
    assertThat(allAt("split")).isEmpty();
  }

  @Test
  void twoJoinsByOneKeyInOneQueryStayApart() {
    assertThat(at("first of two").message()).doesNotContain("cannot tell");
    assertThat(at("second of two").chart().bars().get(0).amount())
        .isLessThan(at("first of two").chart().bars().get(0).amount());
  }

  @Test
  void aKeyThatSparkNamesItselfIsFoundByItsOperator() {
    assertThat(at("computed key").message()).doesNotContain("cannot tell", "upstream");
  }

  @Test
  void aShuffleIsFoundInsideACacheAndWithAKeyThatTheCodeDoesNotName() {
    assertThat(at("cached shuffle").message()).endsWith("hash shuffle on k");
    assertThat(at("key from outside").message()).endsWith("hash shuffle on k");
  }

  @Test
  void aWindowOnOneTaskIsNamed() {
    assertThat(at("alone").message()).contains("one task", "1,200,000 records");
    assertThat(at("alone").advice()).contains("partitionBy");
  }

  @Test
  void repeatedWorkStandsAtItsLine() {
    assertThat(at("thrice").consequence()).contains("3 passes over 200,000 rows");
    assertThat(at("plain twice").message()).contains("2 passes over 200,000 rows");
    assertThat(at("scanned twice").level()).isEqualTo(Level.NOTE);
    assertThat(allAt("cached")).isEmpty();
  }

  private static Finding at(String comment) {
    assertThat(allAt(comment))
        .as(findings.stream().map(each -> each.place() + " " + each.message()).toList().toString())
        .hasSize(1);
    return allAt(comment).get(0);
  }

  private static List<Finding> allAt(String comment) {
    return findings.stream()
        .filter(found -> found.place().file().line(found.place().line()).endsWith("// " + comment))
        .toList();
  }
}
