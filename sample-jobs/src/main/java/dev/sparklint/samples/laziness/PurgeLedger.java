package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;

/** Writes a ledger over itself. Spark empties the folder before the first task reads it. */
public final class PurgeLedger {
  public static void run(SparkSession spark, String ledger) {
    Dataset<Row> entries = spark.read().schema("id INT, state STRING").csv(ledger);
    Dataset<Row> live = entries.where(col("state").notEqual("void"));
    live.write().mode(SaveMode.Overwrite).csv(ledger);
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("purge-ledger").getOrCreate()) {
      run(spark, args[0]);
    }
  }
}
