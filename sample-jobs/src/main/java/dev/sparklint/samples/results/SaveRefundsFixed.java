package dev.sparklint.samples.results;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Commits each partition. */
public final class SaveRefundsFixed {
  private static final String UPSERT = "MERGE INTO refunds (id) KEY (id) VALUES (?)";

  public static void run(JavaSparkContext spark, String jdbcUrl) {
    JavaRDD<Integer> refunds = spark.parallelize(List.of(1, 2, 3, 4), 2);
    refunds.foreachPartition(
        batch -> {
          try (Connection database = DriverManager.getConnection(jdbcUrl);
              PreparedStatement upsert = database.prepareStatement(UPSERT)) {
            database.setAutoCommit(false);
            while (batch.hasNext()) {
              upsert.setInt(1, batch.next());
              upsert.executeUpdate();
            }
            database.commit();
          }
        });
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("save-refunds-fixed"))) {
      run(spark, args[0]);
    }
  }
}
