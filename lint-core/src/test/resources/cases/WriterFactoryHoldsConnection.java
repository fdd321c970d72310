// Spark serializes the factory that a connector returns, with all that it holds.
package cases;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.PhysicalWriteInfo;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.sql.connector.write.streaming.StreamingDataWriterFactory;
import org.apache.spark.sql.connector.write.streaming.StreamingWrite;

public class WriterFactoryHoldsConnection {
  static class RowWriter implements DataWriter<InternalRow> {
    private final Connection db;

    RowWriter(Connection db) { this.db = db; }

    @Override public void write(InternalRow row) throws IOException {
      try (PreparedStatement insert = db.prepareStatement("INSERT INTO orders VALUES (?)")) {
        insert.setString(1, row.getString(0));
        insert.executeUpdate();
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
    @Override public WriterCommitMessage commit() { return null; }
    @Override public void abort() {}
    @Override public void close() {}
  }

  static Connection connect(String url) {
    try {
      return DriverManager.getConnection(url);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  record Factory(Connection db) implements DataWriterFactory {
    @Override public DataWriter<InternalRow> createWriter(int partition, long task) { return new RowWriter(db); }
  }

  static class Orders implements BatchWrite {
    private final Connection db;

    Orders(String url) { db = connect(url); }

    @Override public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
      return new Factory(db); // error: captured-value
    }
    @Override public void commit(WriterCommitMessage[] messages) {}
    @Override public void abort(WriterCommitMessage[] messages) {}
  }

  static class OrderStream implements StreamingWrite {
    private final String url;

    OrderStream(String url) { this.url = url; }

    @Override public StreamingDataWriterFactory createStreamingWriterFactory(PhysicalWriteInfo info) {
      return (partition, task, epoch) -> new RowWriter(connect(url)); // error: captured-receiver
    }
    @Override public void commit(long epoch, WriterCommitMessage[] messages) {}
    @Override public void abort(long epoch, WriterCommitMessage[] messages) {}
  }

  static BatchWrite anonymous(String url) {
    return new BatchWrite() {
      @Override public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
        Connection db = connect(url);
        return (partition, task) -> new RowWriter(db); // error: captured-value
      }
      @Override public void commit(WriterCommitMessage[] messages) {}
      @Override public void abort(WriterCommitMessage[] messages) {}
    };
  }
}
