// Plain partitions, a static factory, and a reader that connects once.
package cases;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;

public class ScanShipsPartitionsAndReadersFixed {
  record Day(int number, String format) implements InputPartition {}

  static class Days implements Batch {
    private final String url;

    Days(String url) { this.url = url; }

    @Override public InputPartition[] planInputPartitions() {
      List<InputPartition> days = new ArrayList<>();
      for (int day = 0; day < 7; day++) {
        days.add(new Day(day, "yyyy-MM-dd"));
      }
      return days.toArray(new InputPartition[0]);
    }

    @Override public PartitionReaderFactory createReaderFactory() {
      return new Readers(url);
    }

    static class Readers implements PartitionReaderFactory {
      private final String url;

      Readers(String url) { this.url = url; }

      @Override public PartitionReader<InternalRow> createReader(InputPartition day) { return new Rows(url); }
    }
  }

  static class Rows implements PartitionReader<InternalRow> {
    private final String url;
    private ResultSet rows;

    Rows(String url) { this.url = url; }

    @Override public boolean next() throws IOException {
      try {
        if (rows == null) {
          rows = DriverManager.getConnection(url).createStatement().executeQuery("SELECT 1");
        }
        return rows.next();
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
    @Override public InternalRow get() { return InternalRow.empty(); }
    @Override public void close() {}
  }
}
