// Operators on streams whose state grows for ever, each beside one whose state does not.
package cases;

import static org.apache.spark.sql.functions.*;

import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class StateThatIsNeverEvicted {
  static void start(Dataset<Row> stream) throws Exception {
    stream.writeStream().format("noop").start();
  }

  static Dataset<Row> events(SparkSession spark) {
    return spark.readStream().format("kafka").load().select(expr("from_json(cast(value as string), 'id long, at timestamp')").as("event")).select("event.*");
  }

  static void noWatermark(SparkSession spark) throws Exception {
    start(events(spark).distinct()); // warning: unbounded-state
  }

  static void watermarkBesideTheKeys(SparkSession spark) throws Exception {
    start(events(spark).withWatermark("at", "1 hour").dropDuplicates("id")); // warning: unbounded-state
  }

  static void watermarkAmongTheKeys(SparkSession spark) throws Exception {
    start(events(spark).withWatermark("at", "1 hour").withColumnRenamed("at", "seen").dropDuplicates("id", "seen"));
  }

  static void windowWithoutWatermark(SparkSession spark) throws Exception {
    start(events(spark).groupBy(window(col("at"), "1 minute")).count()); // warning: unbounded-state
  }

  static void windowInSql(SparkSession spark) throws Exception {
    events(spark).createOrReplaceTempView("events");
    start(spark.sql("SELECT count(*) FROM events GROUP BY window(at, '1 minute')")); // warning: unbounded-state
  }

  static void windowOnTheWatermark(SparkSession spark) throws Exception {
    start(events(spark).withWatermark("at", "1 hour").groupBy(window(col("at"), "1 minute"), col("id")).count());
  }

  static void windowsOfWindows(SparkSession spark) throws Exception {
    Dataset<Row> minutes = events(spark).withWatermark("at", "1 hour").groupBy(window(col("at"), "1 minute")).count();
    start(minutes.groupBy(window(col("window"), "1 hour")).sum("count"));
  }

  static void joinWithoutWatermarks(SparkSession spark) throws Exception {
    start(events(spark).join(events(spark), "id")); // warning: unbounded-state
  }

  static void joinBoundedByAFilter(SparkSession spark) throws Exception {
    Dataset<Row> shown = events(spark).withWatermark("at", "1 hour").as("shown");
    Dataset<Row> clicked = events(spark).withWatermark("at", "1 hour").as("clicked");
    start(shown.join(clicked, expr("shown.id = clicked.id")).where("clicked.at between shown.at and shown.at + interval 1 hour"));
  }

  static void withinEachBatch(SparkSession spark) throws Exception {
    events(spark).writeStream().foreachBatch((VoidFunction2<Dataset<Row>, Long>) (batch, id) -> batch.dropDuplicates("id").write().json("a/" + id)).start();
  }
}
