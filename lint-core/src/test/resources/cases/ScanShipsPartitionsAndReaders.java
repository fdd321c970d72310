// A scan's partitions and its reader factory are serialized, and the reader runs for each row.
package cases;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;

public class ScanShipsPartitionsAndReaders {
  record Day(int number, DateTimeFormatter format) implements InputPartition {}

  static class Days implements Batch {
    private final String url;

    Days(String url) { this.url = url; }

    @Override public InputPartition[] planInputPartitions() {
      List<InputPartition> days = new ArrayList<>();
      for (int day = 0; day < 7; day++) {
        days.add(new Day(day, DateTimeFormatter.ofPattern("yyyy-MM-dd"))); // error: captured-value
      }
      return days.toArray(new InputPartition[0]);
    }

    @Override public PartitionReaderFactory createReaderFactory() {
      return new Readers(); // error: captured-receiver
    }

    class Readers implements PartitionReaderFactory {
      @Override public PartitionReader<InternalRow> createReader(InputPartition day) { return new Rows(url); }
    }
  }

  static class Rows implements PartitionReader<InternalRow> {
    private final String url;

    Rows(String url) { this.url = url; }

    @Override public boolean next() throws IOException {
      try {
        return DriverManager.getConnection(url).createStatement().executeQuery("SELECT 1").next(); // warning: resource-per-record
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
    @Override public InternalRow get() { return InternalRow.empty(); }
    @Override public void close() {}
  }
}
