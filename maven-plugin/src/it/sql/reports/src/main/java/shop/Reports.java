package shop;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.spark.sql.SparkSession;

class Reports {
  static void write(SparkSession spark, String path) throws IOException {
    spark.sql(load("/export.sql")).write().parquet(path);
    spark.sql(load("/ranks.sql")).write().csv(path);
  }

  private static String load(String name) throws IOException {
    return new String(Reports.class.getResourceAsStream(name).readAllBytes(), StandardCharsets.UTF_8);
  }
}
