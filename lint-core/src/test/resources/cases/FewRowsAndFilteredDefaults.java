// A window over a few groups, defaults that a filter on the parser's result drops, and SQL from a builder.
package cases;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lag;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.to_date;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;

public class FewRowsAndFilteredDefaults {
  static class Visit implements Serializable {
    String user;
    boolean valid;

    static Visit parse(String line) {
      Visit visit = new Visit();
      try {
        visit.user = line.split(",")[1];
        visit.valid = true;
      } catch (RuntimeException e) {
        visit.user = "unknown";
      }
      return visit;
    }
  }

  public static class Options {
    public String master = "local[*]";
  }

  static void defaults(JavaRDD<String> lines) {
    lines.map(Visit::parse).filter(visit -> visit.valid).groupBy(visit -> visit.user).count();
    lines.map(Visit::parse).groupBy(visit -> visit.user).count(); // warning: hot-default-key
  }

  static void windows(SparkSession spark, Dataset<Row> rows, String path) {
    rows.groupBy("status").count().withColumn("all", sum("count").over()).write().parquet(path);
    rows.groupBy("user").count().withColumn("all", sum("count").over()).write().parquet(path); // warning: single-partition
    rows.select(to_date(col("at")).as("day")).distinct().withColumn("last", lag("day", 1).over(Window.orderBy("day"))).write().parquet(path);
    spark.sql("SELECT status, SUM(COUNT(*)) OVER () FROM orders GROUP BY status").write().parquet(path);
  }

  static void built(SparkSession spark, boolean perUser, String path) {
    StringBuilder all = new StringBuilder("SELECT ROW_NUMBER() OVER ("); // warning: single-partition
    all.append("ORDER BY at) FROM orders");
    spark.sql(all.toString()).write().parquet(path);
    StringBuilder some = new StringBuilder("SELECT ROW_NUMBER() OVER ("); // unknown
    if (perUser) some.append("PARTITION BY user ");
    spark.sql(some.append("ORDER BY at) FROM orders").toString()).write().parquet(path);
  }

  static SparkConf fromJson(File file) throws IOException {
    return new SparkConf().setMaster(new ObjectMapper().readValue(file, Options.class).master); // warning: hardcoded-master
  }
}
