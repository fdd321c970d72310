package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Releases its cache after the writes. */
public final class LevelAlertsFixed {
  public static void run(Dataset<String> readings, String folder) {
    Dataset<Row> levels = readings.select(col("value").cast("int").as("level"));
    levels.cache();
    Dataset<Row> low = levels.where(col("level").lt(2));
    Dataset<Row> high = levels.where(col("level").gt(9));
    low.write().json(folder + "/low");
    high.write().json(folder + "/high");
    levels.unpersist();
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("level-alerts-fixed").getOrCreate()) {
      run(spark.read().textFile(args[0]), args[1]);
    }
  }
}
