package dev.sparklint.samples.streaming;

import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** Lets Spark forget an id once the watermark has passed it. */
public final class UniqueScansFixed {
  public static StreamingQuery run(SparkSession spark, String inbox, String folder)
      throws TimeoutException {
    Dataset<Row> scans =
        spark
            .readStream()
            .schema("scan_id INT, seen_at TIMESTAMP")
            .option("maxFilesPerTrigger", 1)
            .csv(inbox);
    Dataset<Row> recent = scans.withWatermark("seen_at", "1 minute");
    Dataset<Row> unique = recent.dropDuplicatesWithinWatermark("scan_id");
    return unique
        .writeStream()
        .format("csv")
        .option("checkpointLocation", folder + "/checkpoint")
        .trigger(Trigger.AvailableNow())
        .start(folder + "/scans");
  }

  public static void main(String[] args)
      throws IOException, TimeoutException, StreamingQueryException {
    try (SparkSession spark = SparkSession.builder().appName("unique-scans-fixed").getOrCreate()) {
      run(spark, args[0], args[1]).awaitTermination();
    }
  }
}
