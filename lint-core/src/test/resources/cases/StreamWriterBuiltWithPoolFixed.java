// The pool field is not transient but stays null until open runs on the executor.
package cases;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import org.apache.spark.sql.ForeachWriter;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;

public class StreamWriterBuiltWithPoolFixed {
  static class Pool implements Serializable {
    private final PrintWriter trace = new PrintWriter(new StringWriter());
    private final String location;

    Pool(String location) {
      this.location = location;
    }

    void insert(String row) {
      trace.println(row);
      try {
        Files.writeString(Paths.get(location, row), row);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static class TableSink extends ForeachWriter<String> {
    private final String location;
    private Pool pool;

    TableSink(String location) {
      this.location = location;
    }

    @Override
    public boolean open(long partition, long epoch) {
      pool = new Pool(location);
      return true;
    }

    @Override
    public void process(String row) {
      pool.insert(row);
    }

    @Override
    public void close(Throwable error) {}
  }

  public static Object run(SparkSession spark) throws Exception {
    Path root = Files.createTempDirectory("case");
    Path in = Files.createDirectory(root.resolve("in"));
    Path table = Files.createDirectory(root.resolve("table"));
    Files.write(in.resolve("rows.txt"), List.of("a", "b", "c"));
    spark
        .readStream()
        .textFile(in.toString())
        .writeStream()
        .foreach(new TableSink(table.toString()))
        .option("checkpointLocation", root.resolve("state").toString())
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return table.toFile().list().length + " rows stored";
  }
}
