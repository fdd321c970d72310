// Tasks that close what their JVM shares, and ones that close their own.
package cases;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;

public class ClosedForTheWholeJvm {
  static class Db {
    private static Connection shared;

    static synchronized Connection get(String url) throws SQLException {
      if (shared == null) shared = DriverManager.getConnection(url);
      return shared;
    }
  }

  static class Reopened {
    private static Connection shared;

    static synchronized Connection get(String url) throws SQLException {
      if (shared == null || shared.isClosed()) shared = DriverManager.getConnection(url);
      return shared;
    }
  }

  static class Counted {
    static final AtomicInteger USERS = new AtomicInteger();
    static final ExecutorService POOL = Executors.newCachedThreadPool();
  }

  static final java.util.concurrent.BlockingQueue<Connection> IDLE = new java.util.concurrent.LinkedBlockingQueue<>();

  static void singleton(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = Db.get(url)) { // error: shared-resource-closed
        db.createStatement().executeUpdate("DELETE FROM seen");
      }
    });
  }

  static void statementOfASingleton(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (PreparedStatement delete = Db.get(url).prepareStatement("DELETE FROM seen")) {
        delete.executeUpdate();
      }
    });
  }

  static void openedAgain(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> Reopened.get(url).close()); // warning: shared-resource-closed
  }

  static class Reconnecting {
    private static Connection shared;

    static synchronized Connection get(String url) throws SQLException {
      if (shared != null && !shared.isValid(2)) {
        shared.close();
        shared = null;
      }
      if (shared == null) shared = DriverManager.getConnection(url);
      return shared;
    }
  }

  static void reconnected(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> Reconnecting.get(url).nativeSQL("SELECT 1"));
  }

  static void closedOnlyIfItsOwn(JavaRDD<String> rows, String url, boolean share) {
    rows.foreachPartition(part -> {
      Connection db = share ? Db.get(url) : DriverManager.getConnection(url);
      if (!share) db.close();
    });
  }

  static void withoutTheCache(JavaRDD<String> names) {
    names.foreach(name -> {
      Configuration settings = new Configuration();
      settings.setBoolean("fs.hdfs.impl.disable.cache", true);
      new Path(name).getFileSystem(settings).close();
    });
  }

  static void lastUserCloses(JavaRDD<String> rows) {
    rows.foreachPartition(part -> {
      if (Counted.USERS.decrementAndGet() == 0) Counted.POOL.shutdown();
    });
  }

  static void lease(JavaRDD<String> rows) {
    rows.foreachPartition(part -> IDLE.take().close());
  }

  static void fileSystemOfAPath(JavaRDD<String> names) {
    names.foreach(name -> new Path(name).getFileSystem(new Configuration()).close()); // warning: shared-resource-closed
  }

  static class Feed extends org.apache.spark.streaming.receiver.Receiver<String> {
    private static Connection db;

    Feed() { super(org.apache.spark.storage.StorageLevel.MEMORY_ONLY()); }

    @Override public void onStart() {
      try { if (db == null) db = DriverManager.getConnection("jdbc:postgresql://db/feed"); } catch (SQLException e) { stop("failed", e); }
    }

    @Override public void onStop() {
      try { db.close(); db = null; } catch (SQLException e) { reportError("failed", e); }
    }
  }

  static void byItsOnlyTask(org.apache.spark.streaming.api.java.JavaStreamingContext streams) {
    streams.receiverStream(new Feed()).print();
  }
}
