// What makes a Dataset run again, and what does not.
package cases;

import static org.apache.spark.sql.functions.*;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

public class PassesOverDatasets {
  static Dataset<Row> scored(Dataset<Row> in) {
    return in.withColumn("score", udf((UDF1<Long, Long>) id -> id * 7, DataTypes.LongType).apply(col("id")));
  }

  static void threeWrites(Dataset<Row> in, Dataset<Row> names) {
    Dataset<Row> named = in.join(names, "id").where("amount > 0"); // warning: repeated-computation
    named.write().json("a");
    named.groupBy("name").count().write().json("b");
    named.select("name").write().json("c");
  }

  static void persistedFirst(Dataset<Row> in, Dataset<Row> names) {
    Dataset<Row> named = in.join(names, "id");
    named.as("n").persist();
    named.write().json("a");
    named.write().json("b");
    named.write().json("c");
  }

  static void persistedBySetting(Dataset<Row> in, boolean keep) {
    Dataset<Row> totals = in.groupBy("id").count();
    if (keep) totals.persist();
    totals.write().json("a");
    totals.write().json("b");
    totals.write().json("c");
  }

  static void equalPlanBuiltAgain(Dataset<Row> in) {
    Dataset<Row> totals = in.groupBy("id").count();
    totals.where(col("count").gt(1)).cache();
    totals.where(col("count").gt(1)).write().json("a");
    totals.where(col("count").gt(1)).write().json("b");
    totals.where(col("count").gt(1)).write().json("c");
  }

  static void eachFilterHasItsOwnRows(Dataset<Row> in) {
    Dataset<Row> all = scored(in);
    all.where("region = 'n'").write().json("a");
    all.where("region = 's'").write().json("b");
    all.where("region = 'w'").write().json("c");
  }

  static void oneUdfOnThreeInputs(Dataset<Row> a, Dataset<Row> b, Dataset<Row> c) {
    UserDefinedFunction twice = udf((UDF1<Long, Long>) id -> id * 2, DataTypes.LongType);
    a.select(twice.apply(col("id"))).write().json("a");
    b.select(twice.apply(col("id"))).write().json("b");
    c.select(twice.apply(col("id"))).write().json("c");
  }

  static void insertsFromAView(SparkSession spark) {
    spark.table("orders").groupBy("customer").count().createOrReplaceTempView("totals"); // warning: repeated-computation
    spark.sql("INSERT INTO big SELECT * FROM totals WHERE count > 100");
    spark.sql("INSERT OVERWRITE TABLE small SELECT * FROM totals WHERE count < 5");
    spark.sql("CREATE TABLE every AS SELECT * FROM totals");
  }

  static void insertsFromACachedView(SparkSession spark) {
    spark.sql("CREATE TEMP VIEW sums AS SELECT customer, sum(amount) AS total FROM orders GROUP BY customer");
    spark.sql("CACHE TABLE sums");
    spark.sql("INSERT INTO big SELECT * FROM sums WHERE total > 100");
    spark.sql("INSERT INTO small SELECT * FROM sums WHERE total < 5");
    spark.sql("INSERT INTO every SELECT * FROM sums");
  }

  static void insertsFromAViewOfSql(SparkSession spark) {
    spark.sql("CREATE TEMP VIEW sums AS SELECT customer, sum(amount) AS total FROM orders GROUP BY customer"); // warning: repeated-computation
    spark.sql("INSERT INTO big SELECT * FROM sums WHERE total > 100");
    spark.sql("INSERT INTO small SELECT * FROM sums WHERE total < 5");
    spark.sql("INSERT INTO every SELECT * FROM sums");
  }

  static void hiddenPasses(SparkSession spark, Dataset<String> lines) {
    Dataset<String> clean = lines.map((MapFunction<String, String>) line -> line.replace("'", ""), Encoders.STRING()); // warning: repeated-computation
    spark.read().json(clean).groupBy("day").pivot("kind").count().write().json("a");
  }

  static void toldWhatToExpect(SparkSession spark, Dataset<String> lines) {
    Dataset<String> clean = lines.map((MapFunction<String, String>) String::trim, Encoders.STRING());
    spark.read().schema("day date, kind string").json(clean).groupBy("day").pivot("kind", List.<Object>of("x")).count().write().json("a");
  }

  static void splits(Dataset<Row> in, Dataset<Row> labels) {
    Dataset<Row> labelled = in.join(labels, "id"); // warning: repeated-computation
    Dataset<Row>[] parts = labelled.randomSplit(new double[] {0.8, 0.1, 0.1});
    parts[0].write().json("train");
    parts[1].write().json("test");
    parts[2].write().json("holdout");
  }

  static void retriedUntilItWorks(Dataset<Row> in) {
    Dataset<Row> totals = in.groupBy("id").count();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        totals.write().json("a");
        break;
      } catch (RuntimeException e) {
        System.err.println(e);
      }
    }
  }

  static void retriedUntilAFlagIsSet(Dataset<Row> in) {
    Dataset<Row> totals = in.groupBy("id").count();
    boolean done = false;
    for (int attempt = 0; attempt < 3 && !done; attempt++) {
      try {
        totals.write().json("a");
        done = true;
      } catch (RuntimeException e) {
        System.err.println(e);
      }
    }
  }

  static void onlyTheChosenFormat(Dataset<Row> in, String chosen) {
    Dataset<Row> totals = in.groupBy("id").count(); // note: repeated-computation
    for (String format : List.of("csv", "json", "orc")) {
      if (format.equals(chosen)) totals.write().format(format).save("a");
    }
  }

  static void eachOfAListOnce(SparkSession spark, List<String> tables) {
    List<Dataset<Row>> totals = new ArrayList<>();
    for (String table : tables) totals.add(spark.table(table).groupBy("id").count());
    for (Dataset<Row> each : totals) each.write().mode("append").json("a");
    totals.forEach(Dataset::printSchema);
  }

  static void lookedAtAndSaved(Dataset<Row> orders) {
    Dataset<Row> totals = orders.groupBy("customer").count(); // note: repeated-computation
    totals.show();
    totals.orderBy("count").show();
    totals.write().json("a");
  }
}
