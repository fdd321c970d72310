// Caches that are released too early, bypassed or piled up, each beside one that is not.
package cases;

import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class CachesThatSaveNothing {
  private Dataset<Row> previous;
  private Dataset<Row> forLater;
  private volatile boolean running = true;

  static Dataset<Row> releasedBeforeTheCallerRunsIt(Dataset<Row> in) {
    Dataset<Row> valid = in.where("level > 0").cache(); // warning: ineffective-cache
    Dataset<Row> both = valid.where("level < 2").union(valid.where("level > 9"));
    valid.unpersist();
    return both;
  }

  static Dataset<Row> releasedOnceTheChildIsFilled(Dataset<Row> in) {
    Dataset<Row> valid = in.where("level > 0").cache();
    Dataset<Row> both = valid.where("level < 2").union(valid.where("level > 9")).cache();
    both.count();
    valid.unpersist();
    return both;
  }

  static void bypassed(Dataset<Row> in) {
    in.repartition(8).cache(); // warning: ineffective-cache
    in.write().json("a");
    in.write().json("b");
  }

  void keptForAnotherMethod(Dataset<Row> in) {
    forLater = in.where("level > 0").cache();
    in.write().json("a");
    in.write().json("b");
  }

  static void eachBatch(Dataset<Row> stream) throws Exception {
    stream.writeStream().foreachBatch((VoidFunction2<Dataset<Row>, Long>) (batch, id) -> {
      batch.persist(); // warning: ineffective-cache
      batch.write().json("a/" + id);
      batch.write().json("b/" + id);
    }).start();
  }

  void releasedABatchLater(Dataset<Row> stream) throws Exception {
    stream.writeStream().foreachBatch((VoidFunction2<Dataset<Row>, Long>) (batch, id) -> {
      if (previous != null) previous.unpersist();
      previous = batch.where("level > 0").persist();
      previous.write().json("a/" + id);
    }).start();
  }

  void service(SparkSession spark, Iterator<String> paths) {
    while (running) {
      spark.read().json(paths.next()).cache().write().json("a"); // warning: ineffective-cache
    }
  }

  void serviceThatClears(SparkSession spark, Iterator<String> paths) {
    while (running) {
      spark.read().json(paths.next()).cache().write().json("a");
      spark.catalog().clearCache();
    }
  }

  static void aFewRounds(SparkSession spark, List<String> paths) {
    for (String path : paths) spark.read().json(path).cache().write().json(path + ".out");
  }
}
