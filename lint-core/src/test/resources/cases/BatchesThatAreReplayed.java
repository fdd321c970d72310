// Appends in foreachBatch, with and without something that stops a replay.
package cases;

import static org.apache.spark.sql.functions.*;

import java.sql.Connection;
import java.sql.DriverManager;
import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class BatchesThatAreReplayed {
  static void start(Dataset<Row> stream, VoidFunction2<Dataset<Row>, Long> sink) throws Exception {
    stream.writeStream().foreachBatch(sink).start();
  }

  static void idOnlyInAColumn(Dataset<Row> stream) throws Exception {
    start(stream, (batch, id) -> batch.withColumn("batch", lit(id)).write().mode("append").jdbc("jdbc:x", "paid", new java.util.Properties())); // warning: non-idempotent-batch
  }

  static void insertedBySql(Dataset<Row> stream) throws Exception {
    start(stream, (batch, id) -> {
      batch.createOrReplaceTempView("batch");
      batch.sparkSession().sql("INSERT INTO paid SELECT * FROM batch"); // warning: non-idempotent-batch
    });
  }

  static void insertedByTasks(Dataset<Row> stream, String url) throws Exception {
    start(stream, (batch, id) -> batch.foreachPartition((ForeachPartitionFunction<Row>) rows -> { // warning: non-idempotent-batch
      try (Connection db = DriverManager.getConnection(url)) {
        while (rows.hasNext()) db.createStatement().executeUpdate("INSERT INTO paid VALUES (" + rows.next().getLong(0) + ")");
      }
    }));
  }

  static void withATransactionVersion(Dataset<Row> stream) throws Exception {
    start(stream, (batch, id) -> batch.write().format("delta").option("txnVersion", id).option("txnAppId", "paid").mode("append").save("paid"));
  }

  static void seenIdsSkipped(Dataset<Row> stream, long lastSeen) throws Exception {
    start(stream, (batch, id) -> {
      if (id <= lastSeen) return;
      batch.write().mode("append").parquet("paid");
    });
  }

  static void storedRowsSkipped(SparkSession spark, Dataset<Row> stream) throws Exception {
    start(stream, (batch, id) -> batch.join(spark.table("paid"), new String[] {"id"}, "left_anti").write().insertInto("paid"));
  }

  static void stagedAndMerged(Dataset<Row> stream, String url) throws Exception {
    start(stream, (batch, id) -> {
      batch.write().mode("append").jdbc(url, "staged", new java.util.Properties());
      try (Connection db = DriverManager.getConnection(url)) {
        db.prepareStatement("MERGE INTO paid USING staged ON paid.id = staged.id").executeUpdate();
      }
    });
  }

  static void keyedStore(Dataset<Row> stream) throws Exception {
    start(stream, (batch, id) -> batch.write().format("org.apache.spark.sql.cassandra").mode("append").save());
  }
}
