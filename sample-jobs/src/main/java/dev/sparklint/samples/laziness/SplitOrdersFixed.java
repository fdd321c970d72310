package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.sha2;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Derives the key from the order, so every pass finds the same one. */
public final class SplitOrdersFixed {
  public static void run(SparkSession spark, String ordersCsv, String folder) {
    Dataset<Row> orders = spark.read().schema("number STRING, city STRING").csv(ordersCsv);
    Dataset<Row> keyed = orders.withColumn("key", sha2(col("number"), 256));
    keyed.select("key", "number").write().csv(folder + "/orders");
    keyed.select("key", "city").write().csv(folder + "/deliveries");
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("split-orders-fixed").getOrCreate()) {
      run(spark, args[0], args[1]);
    }
  }
}
