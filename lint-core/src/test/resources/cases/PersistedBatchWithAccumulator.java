// The batch is persisted, so rows count once only while the cache holds: a warning.
package cases;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.util.LongAccumulator;

public class PersistedBatchWithAccumulator {
  static class FanOut implements VoidFunction2<Dataset<String>, Long> {
    private final Path root;

    FanOut(Path root) {
      this.root = root;
    }

    @Override
    public void call(Dataset<String> batch, Long id) {
      batch.persist();
      batch.write().text(root.resolve("archive-" + id).toString());
      batch.write().text(root.resolve("serving-" + id).toString());
      batch.unpersist();
    }
  }

  public static Object run(SparkSession spark) throws Exception {
    Path root = Files.createTempDirectory("case");
    Path in = Files.createDirectory(root.resolve("in"));
    Files.write(in.resolve("rows.txt"), List.of("a", "b", "c"));
    LongAccumulator seen = spark.sparkContext().longAccumulator();
    MapFunction<String, String> normalize =
        row -> {
          seen.add(1); // warning: accumulator-in-transformation
          return row.toUpperCase(Locale.ROOT);
        };
    spark
        .readStream()
        .textFile(in.toString())
        .map(normalize, Encoders.STRING())
        .writeStream()
        .foreachBatch(new FanOut(root))
        .option("checkpointLocation", root.resolve("state").toString())
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return "3 rows, " + seen.value() + " counted";
  }
}
