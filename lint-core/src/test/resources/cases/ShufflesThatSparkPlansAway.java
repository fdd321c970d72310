// Each is written as a hazard, and only the marked ones are in the plan.
package cases;

import static org.apache.spark.sql.functions.*;

import org.apache.spark.sql.*;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.types.DataTypes;

public class ShufflesThatSparkPlansAway {
  static void ranks(Dataset<Row> rows, int top, String path) {
    Dataset<Row> ranked = rows.withColumn("nth", rank().over(Window.orderBy("score")));
    ranked.filter(col("nth").between(1, 10)).write().parquet(path);
    ranked.withColumnRenamed("nth", "place").where("10 >= place").write().parquet(path);
    ranked.filter(col("nth").leq(top)).write().parquet(path);
    ranked.drop("nth").write().parquet(path);
    ranked.show();
    ranked.count();
  }

  static void manyRanks(Dataset<Row> rows, String path) {
    Dataset<Row> ranked = rows.withColumn("nth", rank().over(Window.orderBy("score"))); // warning: single-partition
    ranked.filter(col("nth").leq(10)).write().parquet(path);
    ranked.filter(col("nth").leq(2000)).write().parquet(path);
  }

  static Dataset<Row> shownAndReturned(Dataset<Row> rows) {
    Dataset<Row> ranked = rows.withColumn("nth", rank().over(Window.orderBy("score"))); // warning: single-partition
    ranked.show();
    return ranked;
  }

  static void underAFilterOutOfSight(Dataset<Row> rows, Column wanted, String path) {
    rows.withColumn("nth", rank().over(Window.orderBy("score"))).filter(wanted).write().parquet(path); // unknown
  }

  static void literals(Dataset<Row> rows, Dataset<Row> others, String path) {
    Dataset<Row> tagged = rows.withColumn("day", lit("mon"));
    tagged.orderBy("day").write().parquet(path);
    tagged.join(others.withColumn("day", lit("mon")), "day").write().parquet(path);
    tagged.repartition(col("day")).write().parquet(path); // error: constant-key
  }

  static void sorts(Dataset<Row> rows, String path) {
    rows.orderBy(col("amount").gt(5)).groupBy("buyer").count().write().parquet(path);
    rows.orderBy(col("amount").gt(5)).write().parquet(path); // warning: low-cardinality-key
  }

  static void filteredAfterTheShuffle(Dataset<Row> rows, String path) {
    rows.withColumn("key", coalesce(col("buyer"), lit("none"))).repartition(8, col("key"))
        .filter(col("buyer").isNotNull()).write().parquet(path);
  }

  static void salted(Dataset<Row> rows, String path) {
    rows.repartition(8, rand()).write().parquet(path);
    rows.groupBy("buyer").count().repartition(8, rand()).write().parquet(path); // warning: nondeterministic-key
    rows.repartition(8, udf((UDF0<Double>) Math::random, DataTypes.DoubleType).asNondeterministic().apply()).write().parquet(path); // warning: nondeterministic-key
  }

  static void fewValuesOfAFunction(Dataset<Row> rows, String path) {
    rows.repartition(200, floor(rand().multiply(8))).write().parquet(path); // warning: low-cardinality-key
    rows.repartition(200, udf((UDF1<String, Boolean>) String::isEmpty, DataTypes.BooleanType).apply(col("name"))).write().parquet(path); // warning: low-cardinality-key
    rows.repartition(200, udf((UDF1<String, String>) String::trim, DataTypes.StringType).apply(col("name"))).write().parquet(path);
  }
}
