// The writing RDD is persisted, so each file is written once only while the cache holds: a warning.
package cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;

public class PersistedWriteInTransformation {
  static class FileGroupWriter implements FlatMapFunction<Iterator<String>, Integer> {
    private final String table;

    FileGroupWriter(String table) {
      this.table = table;
    }

    @Override
    public Iterator<Integer> call(Iterator<String> rows) throws IOException {
      List<String> group = new ArrayList<>();
      rows.forEachRemaining(group::add);
      Files.write(Paths.get(table, "data-" + TaskContext.get().taskAttemptId()), group); // warning: external-effect-in-transformation
      return List.of(group.size()).iterator();
    }
  }

  static class TableClient {
    JavaRDD<Integer> write(JavaRDD<String> rows, String table) {
      JavaRDD<Integer> statuses = rows.mapPartitions(new FileGroupWriter(table)).persist(StorageLevel.MEMORY_AND_DISK());
      if (statuses.isEmpty()) {
        throw new IllegalStateException("nothing written");
      }
      return statuses;
    }
  }

  public static Object run(SparkSession spark) throws Exception {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    Path table = Files.createTempDirectory("case");
    JavaRDD<Integer> statuses = new TableClient().write(sc.parallelize(List.of("a", "b"), 2), table.toString());
    int committed = statuses.collect().size();
    return committed + " committed, " + table.toFile().list().length + " on disk";
  }
}
