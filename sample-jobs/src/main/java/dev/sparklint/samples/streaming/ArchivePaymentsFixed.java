package dev.sparklint.samples.streaming;

import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** Gives each batch a folder of its own, which a replay overwrites. */
public final class ArchivePaymentsFixed {
  public static StreamingQuery run(
      SparkSession spark, String inbox, String folder, String dashboardUrl)
      throws TimeoutException {
    Dataset<Row> payments = spark.readStream().schema("id INT, cents INT").csv(inbox);
    VoidFunction2<Dataset<Row>, Long> archive =
        (batch, batchId) -> {
          batch.write().mode(SaveMode.Overwrite).csv(folder + "/archive/batch=" + batchId);
          Dashboard.refresh(dashboardUrl);
        };
    return payments
        .writeStream()
        .option("checkpointLocation", folder + "/checkpoint")
        .trigger(Trigger.AvailableNow())
        .foreachBatch(archive)
        .start();
  }

  public static void main(String[] args)
      throws IOException, TimeoutException, StreamingQueryException {
    try (SparkSession spark =
        SparkSession.builder().appName("archive-payments-fixed").getOrCreate()) {
      run(spark, args[0], args[1], args[2]).awaitTermination();
    }
  }
}
