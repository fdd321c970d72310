package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;

/** Writes the next ledger beside the old one, and swaps them when it is complete. */
public final class PurgeLedgerFixed {
  public static void run(SparkSession spark, String ledger) throws IOException {
    Dataset<Row> entries = spark.read().schema("id INT, state STRING").csv(ledger);
    Dataset<Row> live = entries.where(col("state").notEqual("void"));
    String next = ledger + ".next";
    live.write().mode(SaveMode.Overwrite).csv(next);
    Path target = new Path(ledger);
    FileSystem files = target.getFileSystem(spark.sparkContext().hadoopConfiguration());
    if (!files.delete(target, true) || !files.rename(new Path(next), target)) {
      throw new IOException("cannot replace " + ledger + " with " + next);
    }
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("purge-ledger-fixed").getOrCreate()) {
      run(spark, args[0]);
    }
  }
}
