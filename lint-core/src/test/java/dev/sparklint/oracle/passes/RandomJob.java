package dev.sparklint.oracle.passes;

import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a small job of RDDs and Datasets, with caches, branches and loops. Every row has its own id
 * at each step, and each function counts its calls by that id under the number of its line.
 */
final class RandomJob {
  /** What the jobs share. */
  static final SourceFile SUPPORT =
      Linted.source(
          """
          import java.util.*;
          import java.util.concurrent.*;
          import org.apache.spark.sql.*;
          import org.apache.spark.sql.types.*;

          public class Calls {
            public static final Map<Integer, Map<Long, Integer>> BY_LINE = new ConcurrentHashMap<>();
            static final StructType SCHEMA = StructType.fromDDL("id long, v long");

            static long note(int line, long id) {
              BY_LINE.computeIfAbsent(line, key -> new ConcurrentHashMap<>()).merge(id, 1, Integer::sum);
              return id;
            }

            static void save(Dataset<Row> rows) {
              rows.write().format("noop").mode("append").save();
            }
          }
          """);

  /** $x and $y are Datasets, $r and $s RDDs, and # is the line. */
  private static final List<String> DATASET_FUNCTIONS =
      List.of(
          "$x.map((MapFunction<Row, Row>) row -> { Calls.note(#, row.getLong(0)); return row; }, Encoders.row(Calls.SCHEMA))",
          "$x.filter((FilterFunction<Row>) row -> Calls.note(#, row.getLong(0)) != 7)",
          "$x.withColumn(\"v\", udf((UDF1<Long, Long>) id -> Calls.note(#, id), DataTypes.LongType).apply(col(\"id\")))",
          "$x.select(col(\"id\"), udf((UDF2<Long, Long, Long>) (id, v) -> Calls.note(#, id), DataTypes.LongType).apply(col(\"id\"), col(\"v\")).as(\"v\"))",
          "$x.where(udf((UDF1<Long, Boolean>) id -> Calls.note(#, id) != 9, DataTypes.BooleanType).apply(col(\"id\")))",
          "spark.createDataFrame($r.map(id -> RowFactory.create(Calls.note(#, id), id)), Calls.SCHEMA)");

  private static final List<String> DATASET_STEPS =
      List.of(
          "$x.where(\"id % 3 = 0\")",
          "$x.where(col(\"id\").gt(4))",
          "$x.where(\"v > 2\")",
          "$x.select(col(\"id\"), lit(5L).as(\"v\"))",
          "$x.withColumn(\"v\", col(\"v\").plus(1))",
          "$x.groupBy(\"id\").agg(sum(\"v\").as(\"v\"))",
          "$x.groupBy(\"id\").count().toDF(\"id\", \"v\")",
          "$x.distinct()",
          "$x.dropDuplicates(\"id\")",
          "$x.join($y.selectExpr(\"id\", \"v as w\"), \"id\").selectExpr(\"id\", \"v + w as v\")",
          "$x.join($y.selectExpr(\"id\", \"v as w\"), new String[] {\"id\"}, \"left\").drop(\"w\")",
          "$x.join($y, new String[] {\"id\"}, \"left_semi\")",
          "$x.where(\"id % 2 = 0\").union($y.where(\"id % 2 = 1\"))",
          "$x.repartition(3)",
          "$x.repartition(col(\"id\"))",
          "$x.coalesce(2)",
          "$x.orderBy(\"id\")",
          "$x.orderBy(\"v\", \"id\")",
          "$x.orderBy(col(\"id\").plus(1)).limit(20)",
          "$x.orderBy(\"id\").limit(20)",
          "$x.withColumn(\"v\", max(\"v\").over(Window.partitionBy(\"id\")))",
          "$x.as(\"other\")",
          "$x.select(\"*\")",
          "$x.localCheckpoint()",
          "view(spark, $x, \"@#\", \"SELECT id, v FROM @#\")",
          "view(spark, $x, \"@#\", \"SELECT id, max(v) AS v FROM @# WHERE id > 1 GROUP BY id\")");

  private static final List<String> RDD_FUNCTIONS =
      List.of(
          "$r.map(id -> Calls.note(#, id))",
          "$r.filter(id -> Calls.note(#, id) != 5)",
          "$r.mapToPair(id -> new Tuple2<>(Calls.note(#, id), 1)).reduceByKey(Integer::sum).keys()",
          "$x.javaRDD().map(row -> Calls.note(#, row.getLong(0)))");

  private static final List<String> RDD_STEPS =
      List.of(
          "$r.repartition(3)",
          "$r.distinct()",
          "$r.coalesce(2)",
          "$r.sortBy(id -> id, true, 2)",
          "$r.zipWithIndex().keys()",
          "$r.filter(id -> id % 2 == 0).union($s.filter(id -> id % 2 == 1))",
          "$r.keyBy(id -> id).join($s.keyBy(id -> id)).keys()");

  private static final List<String> ACTIONS =
      List.of(
          "$x.count();",
          "$x.collectAsList();",
          "Calls.save($x);",
          "Calls.save($x);",
          "$x.foreach((ForeachFunction<Row>) row -> {});",
          "$x.javaRDD().count();",
          "$x.takeAsList(2);",
          "$x.isEmpty();",
          "$x.agg(max(\"v\")).first();",
          "$x.groupBy().pivot(\"v\");",
          "$x.stat().approxQuantile(\"v\", new double[] {0.5}, 0.1);",
          "$r.count();",
          "$r.collect();",
          "$r.take(2);",
          "$r.takeSample(false, 2, 1);");

  private static final List<String> STORAGE =
      List.of(
          "$x.cache();",
          "$x.cache();",
          "$x.as(\"kept\").persist();",
          "$x.unpersist(true);",
          "$r.cache();",
          "$r.unpersist(true);");

  /** * is an action, or a change of storage. */
  private static final List<String> CONTROL =
      List.of(
          "if (flag) { * }",
          "if (!flag) { * }",
          "if (flag) { * } else { * }",
          "for (int i = 0; i < 3; i++) { * }",
          "for (int i = 0; i < 2; i++) { * * }",
          "for (int i = 0; i < 3; i++) { if (i == 1) { * } }",
          "for (int i = 0; i < 3; i++) { * if (flag) break; }",
          "for (String each : List.of(\"only\")) { * }",
          "List.of(\"a\", \"b\").forEach(each -> { * });",
          "try { * } catch (IllegalStateException e) { * }");

  private static final Pattern BLANK = Pattern.compile("\\$[xyrs]|#|@|(?<= )\\*(?= )");

  private final String name;
  private final Random random;
  private final List<String> lines = new ArrayList<>();
  private int datasets = 1;
  private int rdds = 1;

  private RandomJob(long seed) {
    this.name = "Job" + seed;
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  static SourceFile draw(long seed) {
    RandomJob job = new RandomJob(seed);
    return new SourceFile(Path.of(job.name + ".java"), job.write());
  }

  private String write() {
    lines.add(
        Stream.of(
                "java.util.*",
                "org.apache.spark.api.java.*",
                "org.apache.spark.api.java.function.*",
                "org.apache.spark.sql.*",
                "org.apache.spark.sql.api.java.*",
                "org.apache.spark.sql.expressions.Window",
                "org.apache.spark.sql.types.*",
                "scala.Tuple2",
                "static org.apache.spark.sql.functions.*")
            .map(each -> "import " + each + ";")
            .collect(Collectors.joining(" ")));
    lines.add(
        "public class "
            + name
            + " { static Dataset<Row> view(SparkSession spark, Dataset<Row> rows, String name, String query) { rows.createOrReplaceTempView(name); return spark.sql(query); }");
    lines.add("public static void run(SparkSession spark, boolean flag) {");
    lines.add("Dataset<Row> d0 = spark.range(0, 24, 1, 3).selectExpr(\"id\", \"id * 2 as v\");");
    lines.add("JavaRDD<Long> r0 = spark.range(0, 24, 1, 3).javaRDD();");
    add("Dataset<Row> d1 = " + pick(DATASET_FUNCTIONS) + ";");
    datasets++;
    for (int statements = 6 + random.nextInt(6); statements > 0; statements--) {
      switch (random.nextInt(11)) {
        case 0, 1, 2 -> {
          String step = pick(random.nextInt(3) == 0 ? DATASET_FUNCTIONS : DATASET_STEPS);
          add(
              "Dataset<Row> d"
                  + datasets
                  + " = "
                  + (random.nextInt(8) == 0 ? "flag ? $x : " : "")
                  + step
                  + ";");
          datasets++;
        }
        case 3 -> {
          add(
              "JavaRDD<Long> r"
                  + rdds
                  + " = "
                  + pick(random.nextBoolean() ? RDD_FUNCTIONS : RDD_STEPS)
                  + ";");
          rdds++;
        }
        case 4 -> add(pick(STORAGE));
        case 5 -> add(pick(CONTROL));
        case 6 -> addRounds();
        default -> add(pick(ACTIONS));
      }
    }
    lines.add("} }");
    return String.join("\n", lines);
  }

  /** A loop that builds each round on the last. */
  private void addRounds() {
    String carried = "carried" + rdds;
    String step = pick(RDD_STEPS).replace("$r", carried);
    String action = random.nextBoolean() ? carried + ".count();" : "";
    add(
        "JavaRDD<Long> %s = $r; for (int i = 0; i < 3; i++) { %s = %s; %s } JavaRDD<Long> r%s = %s;"
            .formatted(carried, carried, step, action, rdds, carried));
    rdds++;
  }

  private void add(String template) {
    lines.add(filled(template));
  }

  private String filled(String template) {
    return BLANK
        .matcher(template)
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    switch (blank.group()) {
                      case "$x", "$y" -> "d" + recent(datasets);
                      case "$r", "$s" -> "r" + recent(rdds);
                      case "#" -> String.valueOf(lines.size() + 1);
                      case "@" -> name + "_";
                      default -> filled(pick(random.nextInt(6) == 0 ? STORAGE : ACTIONS));
                    }));
  }

  /** Mostly the last or the one before, so that lineages get long. */
  private int recent(int count) {
    return Math.max(0, count - 1 - random.nextInt(5) / 3 - random.nextInt(6) / 5);
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
