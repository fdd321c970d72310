package dev.sparklint.runtime.skew;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Draws a job of many small queries, each with a shuffle whose keys are known to be hot or even.
 */
final class RandomShuffles {
  static final String CLASS = "Shuffles";

  private static final String SUPPORT =
      """
      import static org.apache.spark.sql.functions.*; import java.util.*; import org.apache.spark.api.java.*; import org.apache.spark.api.java.function.*; import org.apache.spark.sql.*; import org.apache.spark.sql.expressions.Window; import scala.Tuple2;
      public class Shuffles {
        static SparkSession spark;
        static Dataset<Row> rows(long count, int maps, String key, String name) { return spark.range(0, count, 1, maps).selectExpr("cast(" + key + " as long) as " + name, "xxhash64(id) as v"); }
        static JavaPairRDD<Long, Long> pairs(Dataset<Row> rows) { return rows.javaRDD().mapToPair(row -> new Tuple2<>(row.isNullAt(0) ? -1 : row.getLong(0), row.getLong(1))); }
        static void sink(Dataset<?> rows) { rows.write().format("noop").mode("overwrite").save(); }
        static void fragile(Dataset<Row> rows, long most) { try { rows.foreachPartition((ForeachPartitionFunction<Row>) part -> { for (long n = 0; part.hasNext(); part.next()) if (++n > most) throw new IllegalStateException(); }); } catch (Exception expected) {} }
      """;

  /** $x is the data, $k its key and $n a number of partitions. */
  private static final List<String> DATASETS =
      List.of(
          "$x.repartition($n, col(\"$k\"))",
          "$x.repartition(col(\"$k\"))",
          "$x.join(spark.range(300_000).toDF(\"$k\"), \"$k\")",
          "$x.join(spark.range(5_000).selectExpr(\"id as $k\", \"id as w\"), new String[] {\"$k\"}, \"left\")",
          "$x.withColumn(\"v\", row_number().over(Window.partitionBy(\"$k\").orderBy(\"v\")))",
          "$x.orderBy(\"$k\")",
          "$x.sortWithinPartitions(\"v\").repartition($n, col(\"$k\"))",
          "spark.sql(\"SELECT * FROM input DISTRIBUTE BY $k\")");

  private static final List<String> RDDS =
      List.of(
          "$x.groupByKey($n)",
          "$x.partitionBy(new org.apache.spark.HashPartitioner($n))",
          "$x.leftOuterJoin(pairs(rows(5_000, 2, \"id\", \"k\")), $n)");

  private static final List<String> EVEN_KEYS =
      List.of("id", "id % 5000", "pmod(hash(id), 100000)");

  final List<String> lines = new ArrayList<>(SUPPORT.lines().toList());

  /** The lines of the shuffles that have a hot key, each with its query. */
  final Map<Integer, String> hot = new TreeMap<>();

  private final Random random;

  RandomShuffles(long seed, int queries) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    for (int i = 0; i < queries; i++) {
      addQuery(i);
    }
    lines.add(
        "public static void main(String[] args) { spark = SparkSession.builder().getOrCreate();");
    IntStream.range(0, queries).forEach(i -> lines.add("query" + i + "();"));
    lines.add("spark.stop(); } }");
  }

  /** A key's name recurs, so that only the action and the plan tell the shuffles apart. */
  private void addQuery(int number) {
    int start = lines.size();
    boolean adaptive = random.nextInt(3) > 0;
    boolean skewed = random.nextBoolean();
    String name = pick(List.of("k", "shop", "user_id"));
    int share = pick(adaptive ? List.of(70, 90, 100) : List.of(40, 70, 90, 100));
    String key =
        skewed
            ? "if(pmod(hash(id, 1), 100) < " + share + ", " + pick(List.of("0", "42")) + ", id)"
            : pick(EVEN_KEYS);
    int count = pick(List.of(400_000, 700_000));
    lines.add(
        "static void query%s() { spark.conf().set(\"spark.sql.adaptive.enabled\", %s); spark.conf().set(\"spark.sql.shuffle.partitions\", %s); spark.conf().set(\"spark.sql.autoBroadcastJoinThreshold\", -1); spark.conf().set(\"spark.sql.adaptive.autoBroadcastJoinThreshold\", \"%s\");"
            .formatted(
                number,
                adaptive,
                pick(adaptive ? List.of(16, 200, 200) : List.of(16, 40)),
                !skewed && random.nextBoolean() ? "10m" : "-1"));
    lines.add(
        "Dataset<Row> input = rows(%s, %s, \"%s\", \"%s\");"
            .formatted(count, 2 + random.nextInt(5), key, name));
    if (random.nextInt(4) == 0) {
      lines.add(
          "input = input.repartition(%s);".formatted(random.nextBoolean() ? "5" : "6, col(\"v\")"));
    }
    boolean onRdd = random.nextInt(4) == 0;
    lines.add(
        "input.createOrReplaceTempView(\"input\");"
            + (onRdd ? " JavaPairRDD<Long, Long> pairs = pairs(input);" : ""));
    lines.add(
        (onRdd ? "JavaPairRDD<Long, ?> out = " : "Dataset<Row> out = ")
            + pick(onRdd ? RDDS : DATASETS)
                .replace("$x", onRdd ? "pairs" : "input")
                .replace("$k", name)
                .replace("$n", pick(List.of("8", "24")))
            + ";");
    int line = lines.size();
    lines.addAll(onRdd ? rddActions(skewed) : datasetActions(name, count));
    lines.add("}");
    if (skewed) {
      hot.put(line, String.join("\n", lines.subList(start, lines.size())));
    }
  }

  private List<String> rddActions(boolean skewed) {
    return switch (random.nextInt(3)) {
      case 0 ->
          List.of(
              "JavaRDD<Long> small = pairs(rows(900, 2, \"id\", \"k\")).groupByKey(30).keys();",
              "out.keys().union(small).count();");
      // The first task may be the hot one, and then has no peer.
      case 1 ->
          skewed
              ? List.of("out.count();")
              : List.of("out.cache().first();", "out.count();", "out.unpersist(true);");
      default -> List.of("out.count();");
    };
  }

  private List<String> datasetActions(String key, int rows) {
    String other =
        "Dataset<Row> other = rows(%s, 2, \"id\", \"%s\").repartition(%scol(\"%s\"));"
            .formatted(pick(List.of(2_000, 300_000)), key, pick(List.of("", "3, ", "40, ")), key);
    return switch (random.nextInt(7)) {
      case 0 -> List.of(other, "sink(out.unionByName(other, true));");
      case 1 -> List.of(other, "sink(other);", "sink(out);");
      case 2 -> List.of("sink(out.unionByName(rows(2_000, 40, \"id\", \"" + key + "\"), true));");
      case 3 -> List.of("fragile(out, " + rows / 3 + ");");
      default -> List.of("sink(out);");
    };
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
