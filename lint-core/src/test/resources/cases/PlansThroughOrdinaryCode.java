// What is known of a Dataset outlasts optional steps, loops, helpers and typed filters.
package cases;

import static org.apache.spark.sql.functions.*;

import java.util.*;
import java.util.function.UnaryOperator;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.*;
import org.apache.spark.sql.expressions.Window;

public class PlansThroughOrdinaryCode {
  static final List<String> KEYS = List.of("buyer", "shop");

  static Dataset<Row> tagged(Dataset<Row> rows) { return rows.withColumn("batch", lit(1)); }

  static void optionalStep(Dataset<Row> rows, boolean recent, String path) {
    Dataset<Row> some = tagged(rows);
    if (recent) some = some.filter("age < 7");
    some.repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void optionalStepOnFewRows(Dataset<Row> rows, boolean recent, String path) {
    Dataset<Row> some = rows.limit(10);
    if (recent) some = some.filter("age < 7");
    some.withColumn("nth", row_number().over(Window.orderBy("score"))).write().parquet(path);
  }

  static void constantOnOneBranch(Dataset<Row> rows, boolean sharded, String path) {
    Dataset<Row> keyed = sharded ? rows.withColumn("part", col("id")) : rows.withColumn("part", lit(0));
    keyed.repartition(8, col("part")).write().parquet(path); // warning: constant-key
  }

  static void optionalFilterForOneValue(Dataset<Row> rows, String buyer, String path) {
    Dataset<Row> some = rows;
    if (buyer != null) some = some.filter(col("buyer").equalTo(buyer));
    some.repartition(8, col("buyer")).write().parquet(path);
  }

  static void loopOverAllColumns(Dataset<Row> rows, String path) {
    Dataset<Row> clean = tagged(rows);
    for (String name : clean.columns()) clean = clean.withColumn(name, trim(col(name)));
    clean.repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void loopThatAddsColumns(Dataset<Row> rows, List<String> names, String path) {
    Dataset<Row> wide = tagged(rows);
    for (String name : names) wide = wide.withColumn(name + "_length", length(col(name)));
    wide.repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void loopThatMayReplaceTheKey(Dataset<Row> rows, List<String> names, String path) {
    Dataset<Row> wide = tagged(rows);
    for (String name : names) wide = wide.withColumn(name, col("id"));
    wide.repartition(8, col("batch")).write().parquet(path); // warning: constant-key
  }

  static void loopOverListedColumns(Dataset<Row> rows, String path) {
    Dataset<Row> filled = rows;
    for (String name : KEYS) filled = filled.withColumn(name, coalesce(col(name), lit("none")));
    filled.repartition(8, col("shop")).write().parquet(path); // warning: hot-default-key
    filled.repartition(8, col("id")).write().parquet(path);
  }

  static void loopThatBuildsTheKey(Dataset<Row> rows, List<String> names, String path) {
    Dataset<Row> keyed = rows.withColumn("key", lit(""));
    for (String name : names) keyed = keyed.withColumn("key", concat(col("key"), col(name)));
    keyed.repartition(8, col("key")).write().parquet(path);
  }

  static void unionOfDays(SparkSession spark, List<String> days, String path) {
    Dataset<Row> all = null;
    for (String day : days) {
      Dataset<Row> one = spark.read().parquet(day).withColumn("loaded", lit(day));
      all = all == null ? one : all.union(one);
    }
    all.repartition(8, col("loaded")).write().parquet(path);
  }

  static void folded(Dataset<Row> rows, List<String> names, String path) {
    names.stream().reduce(tagged(rows), (all, name) -> all.drop(name), (first, second) -> first)
        .repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void transformed(Dataset<Row> rows, String path) {
    rows.transform(PlansThroughOrdinaryCode::tagged).repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void optional(Dataset<Row> rows, Optional<String> shop, String path) {
    Dataset<Row> all = tagged(rows);
    shop.map(name -> all.filter(col("shop").startsWith(name))).orElse(all)
        .repartition(8, col("batch")).write().parquet(path); // error: constant-key
  }

  static void typedFilters(Dataset<Row> rows, String path) {
    Dataset<Row> filled = rows.withColumn("key", coalesce(col("buyer"), lit("none")));
    filled.filter((FilterFunction<Row>) row -> row.<Long>getAs("amount") > 0)
        .repartition(8, col("key")).write().parquet(path); // warning: hot-default-key
    filled.filter((FilterFunction<Row>) row -> !row.isNullAt(row.fieldIndex("buyer")))
        .repartition(8, col("key")).write().parquet(path);
  }

  static void listedKeys(Dataset<Row> rows, String path) {
    List<Column> keys = new ArrayList<>();
    keys.add(col("batch"));
    tagged(rows).repartition(8, keys.toArray(new Column[0])).write().parquet(path); // error: constant-key
    keys.add(col("id"));
    tagged(rows).repartition(8, keys.toArray(new Column[0])).write().parquet(path);
  }

  static void severalColumnsAtOnce(Dataset<Row> rows, String path) {
    rows.withColumns(Map.of("batch", lit(1))).withColumnsRenamed(Map.of("batch", "run"))
        .repartition(8, col("run")).write().parquet(path); // error: constant-key
  }

  static void stepsInTurn(Dataset<Row> rows, String path) {
    List<UnaryOperator<Dataset<Row>>> steps = List.of(
        step -> step.withColumn("batch", col("id")),
        step -> step.repartition(col("batch")),
        step -> step.withColumn("nth", rank().over(Window.orderBy("id"))),
        step -> step.filter("nth <= 10"));
    Dataset<Row> result = tagged(rows);
    for (UnaryOperator<Dataset<Row>> step : steps) result = step.apply(result);
    result.write().parquet(path);
  }

  static void addedSteps(Dataset<Row> rows, boolean recent, String path) {
    List<UnaryOperator<Dataset<Row>>> steps = new ArrayList<>();
    steps.add(step -> step.withColumn("run", lit(1)));
    if (recent) steps.add(step -> step.filter("age < 7"));
    steps.add(step -> step.repartition(col("run"))); // error: constant-key
    Dataset<Row> result = rows;
    for (UnaryOperator<Dataset<Row>> step : steps) result = step.apply(result);
    result.write().parquet(path);
  }

  static void unionWithAnEmptyStart(Dataset<Row> rows, String path) {
    rows.limit(0).withColumn("key", lit("")).unionByName(rows.withColumn("key", col("id"))).repartition(col("key")).write().parquet(path);
  }
}
