// Writers, batches and transactions that a task leaves unfinished, and ones that it finishes.
package cases;

import com.google.common.collect.Lists;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.TaskCompletionListener;

public class WritesThatAreHeldBack {
  static final String INSERT = "INSERT INTO seen VALUES (?)";

  static void lastBatchLost(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        PreparedStatement insert = db.prepareStatement(INSERT); // error: unflushed-writer
        int count = 0;
        while (part.hasNext()) {
          insert.setString(1, part.next());
          insert.addBatch();
          if (++count % 500 == 0) insert.executeBatch();
        }
      }
    });
  }

  static void lastBatchIfAny(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        db.setAutoCommit(false);
        PreparedStatement insert = db.prepareStatement(INSERT);
        int count = 0;
        while (part.hasNext()) {
          insert.setString(1, part.next());
          insert.addBatch();
          if (++count % 500 == 0) insert.executeBatch();
        }
        if (count % 500 != 0) insert.executeBatch();
        db.commit();
      }
    });
  }

  static void lastBatchInTheLoop(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        PreparedStatement insert = db.prepareStatement(INSERT);
        int count = 0;
        while (part.hasNext()) {
          insert.setString(1, part.next());
          insert.addBatch();
          if (++count % 500 == 0 || !part.hasNext()) insert.executeBatch();
        }
      }
    });
  }

  static void lastBatchOfAPartitionByItsIndex(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        insertAll(db.prepareStatement(INSERT), Lists.newArrayList(part));
      }
    });
  }

  static void insertAll(PreparedStatement insert, List<String> all) throws SQLException {
    int done = 0;
    for (String row : all) {
      insert.addBatch();
      if (++done % 500 == 0 || done == all.size()) insert.executeBatch();
    }
  }

  static void committedThroughTheStatement(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        db.setAutoCommit(false);
        PreparedStatement insert = db.prepareStatement(INSERT);
        insert.executeUpdate();
        insert.getConnection().commit();
      }
    });
  }

  static void onlyReadsInATransaction(JavaRDD<String> rows, String url) {
    rows.foreachPartition(part -> {
      try (Connection db = DriverManager.getConnection(url)) {
        db.setAutoCommit(false);
        db.createStatement().executeQuery("SELECT 1");
      }
    });
  }

  static void autoFlushMissesPrint(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      PrintWriter out = new PrintWriter(new FileOutputStream(file), true); // error: unflushed-writer
      part.forEachRemaining(out::print);
    });
  }

  static void autoFlushed(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(file)), true);
      part.forEachRemaining(row -> out.println(row));
    });
  }

  static void unbuffered(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      PrintStream out = new PrintStream(new FileOutputStream(file));
      part.forEachRemaining(row -> out.print(row));
    });
  }

  static JavaRDD<String> inMemory(JavaRDD<Exception> errors) {
    return errors.map(error -> {
      StringWriter text = new StringWriter();
      new PrintWriter(text).println(error);
      return text.toString();
    });
  }

  static void oneForEachKey(JavaRDD<String> rows, String folder) {
    rows.foreachPartition(part -> {
      Map<String, Writer> open = new HashMap<>();
      while (part.hasNext()) {
        String row = part.next();
        Writer out = open.get(row);
        if (out == null) {
          out = new FileWriter(new File(folder, row));
          open.put(row, out);
        }
        out.write(row);
      }
      for (Writer out : open.values()) out.close();
    });
  }

  static void closedTogether(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      Writer good = new FileWriter(file), bad = new FileWriter(file + ".bad");
      while (part.hasNext()) good.write(part.next());
      bad.write("none");
      for (Writer out : List.of(good, bad)) out.close();
    });
  }

  static void closedByAStream(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      PrintWriter good = new PrintWriter(file), bad = new PrintWriter(file + ".bad"), log = new PrintWriter(file + ".log");
      part.forEachRemaining(row -> { good.println(row); bad.println(row); log.println(row); });
      java.util.stream.Stream.of(good, bad).forEach(PrintWriter::close);
      java.util.Optional.ofNullable(log).ifPresent(PrintWriter::close);
    });
  }

  static void closedByPosition(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      Writer good = new FileWriter(file), bad = new FileWriter(file + ".bad");
      good.write(part.next());
      bad.write(part.next());
      List<Writer> all = java.util.Arrays.asList(good, bad);
      for (int i = 0; i < all.size(); i++) all.get(i).close();
    });
  }

  static void closedByAListener(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      PrintWriter out = new PrintWriter(file);
      TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> out.close());
      part.forEachRemaining(row -> out.println(row));
    });
  }

  static class Audit {
    private Writer kept;

    void log(String file, String row) throws IOException {
      if (row.isEmpty()) route(file, row);
    }

    private void route(String file, String row) throws IOException {
      if (file.endsWith(".log")) append(file, row);
      if (file.endsWith(".txt")) open(file);
    }

    private void append(String file, String row) throws IOException {
      new FileWriter(file, true).write(row);
    }

    private void open(String file) throws IOException {
      kept = new FileWriter(file);
      kept.write("header");
    }

    void close() throws IOException {
      if (kept != null) kept.close();
    }
  }

  static void farDown(JavaRDD<String> rows, String file) {
    rows.foreach(row -> {
      Audit audit = new Audit();
      audit.log(file + row, row); // warning: unflushed-writer
      audit.close();
    });
  }

  static void closedInFinally(JavaRDD<String> rows, String file) {
    rows.foreachPartition(part -> {
      Writer out = null;
      try {
        out = Files.newBufferedWriter(Paths.get(file));
        while (part.hasNext()) out.write(part.next());
      } finally {
        if (out != null) out.close();
      }
    });
  }
}
