package shop;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.FileReader;
import java.sql.DriverManager;
import java.util.concurrent.Executor;
import java.util.logging.Handler;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

class Nightly {
  static String region;
  int rate;

  static void run(JavaRDD<String> lines, Dataset<Row> rows, Handler audit) {
    new SparkConf().setMaster("local");
    region = System.getenv("REGION");
    lines.map(line -> line + region).count();
    lines.filter(line -> { audit.publish(null); return true; }).count();
    lines.foreach(line -> DriverManager.getConnection(line).close());
    lines.foreach(line -> new FileReader("rates.csv").close());
    lines.distinct();
    rows.repartition(8, lit("all")).count();
    rows.repartition(col("tenant")).count();
    Tags.tag(lines, new Thread());
    legacy.Old.tag(lines, new Thread());
  }

  void price(JavaRDD<Integer> totals, Executor cluster) {
    totals.map(total -> total * rate).count();
    totals.map(total -> total + rate).count();
    cluster.execute(() -> System.out.println(rate));
  }
}
