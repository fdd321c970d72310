package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

/** Links two tables by a random key. Each write draws its own, so no key matches. */
public final class SplitOrders {
  public static void run(SparkSession spark, String ordersCsv, String folder) {
    UserDefinedFunction newKey =
        udf((UDF0<String>) () -> UUID.randomUUID().toString(), DataTypes.StringType)
            .asNondeterministic();
    Dataset<Row> orders = spark.read().schema("number STRING, city STRING").csv(ordersCsv);
    Dataset<Row> keyed = orders.withColumn("key", newKey.apply());
    keyed.select("key", "number").write().csv(folder + "/orders");
    keyed.select("key", "city").write().csv(folder + "/deliveries");
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("split-orders").getOrCreate()) {
      run(spark, args[0], args[1]);
    }
  }
}
