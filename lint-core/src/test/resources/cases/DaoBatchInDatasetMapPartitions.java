// A batch behind a DAO interface runs in Dataset.mapPartitions, so each look at the batch sizes stores the rows again.
package cases;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

public class DaoBatchInDatasetMapPartitions {
  interface StockDao {
    int upsertAll(Iterator<Long> skus) throws Exception;
  }

  static class JdbcStockDao implements StockDao {
    private static final String UPSERT = "INSERT INTO stock_movement (sku) VALUES (?)";
    private final String url;

    JdbcStockDao(String url) {
      this.url = url;
    }

    @Override
    public int upsertAll(Iterator<Long> skus) throws Exception {
      try (Connection connection = openConnection(url); PreparedStatement statement = connection.prepareStatement(UPSERT)) {
        while (skus.hasNext()) {
          statement.setLong(1, skus.next());
          statement.addBatch();
        }
        return statement.executeBatch().length;
      }
    }
  }

  record DaoFactory(String url) implements Serializable {
    StockDao stock() {
      return new JdbcStockDao(url);
    }
  }

  static class StockLoader implements MapPartitionsFunction<Long, Integer> {
    private final DaoFactory daos;

    StockLoader(DaoFactory daos) {
      this.daos = daos;
    }

    @Override
    public Iterator<Integer> call(Iterator<Long> skus) throws Exception {
      return List.of(daos.stock().upsertAll(skus)).iterator(); // error: external-effect-in-transformation
    }
  }

  static Connection openConnection(String url) throws Exception {
    Class.forName(JournalDriver.class.getName());
    return DriverManager.getConnection(url);
  }

  /** Stands in for a database: every connection and stored row is a line in the file that the URL names. */
  public static class JournalDriver implements Driver {
    private static final String PREFIX = "jdbc:journal:";

    static {
      try {
        DriverManager.registerDriver(new JournalDriver());
      } catch (SQLException e) {
        throw new IllegalStateException(e);
      }
    }

    static String newDatabase() throws IOException {
      return PREFIX + Files.createFile(Files.createTempDirectory("case").resolve("journal"));
    }

    static String summary(String url) throws IOException {
      List<String> lines = Files.readAllLines(Paths.get(url.substring(PREFIX.length())));
      return Collections.frequency(lines, "row") + " rows stored, " + Collections.frequency(lines, "open") + " connections";
    }

    private static void note(String url, String text) throws SQLException {
      try {
        Files.writeString(Paths.get(url.substring(PREFIX.length())), text, StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new SQLException(e);
      }
    }

    private static <T> T standIn(Class<T> type, InvocationHandler handler) {
      return type.cast(Proxy.newProxyInstance(JournalDriver.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static PreparedStatement statement(String url) {
      AtomicInteger pending = new AtomicInteger();
      return standIn(PreparedStatement.class, (self, method, args) -> switch (method.getName()) {
        case "addBatch" -> pending.incrementAndGet();
        case "executeUpdate" -> {
          note(url, "row\n");
          yield 1;
        }
        case "executeBatch" -> {
          note(url, "row\n".repeat(pending.get()));
          yield new int[pending.getAndSet(0)];
        }
        case "executeQuery" -> standIn(ResultSet.class, (rows, call, column) -> call.getName().equals("next") ? true : "gold");
        default -> null;
      });
    }

    @Override
    public Connection connect(String url, Properties info) throws SQLException {
      if (!acceptsURL(url)) {
        return null;
      }
      note(url, "open\n");
      return standIn(Connection.class, (self, method, args) -> method.getName().equals("prepareStatement") ? statement(url) : null);
    }

    @Override public boolean acceptsURL(String url) { return url.startsWith(PREFIX); }
    @Override public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) { return new DriverPropertyInfo[0]; }
    @Override public int getMajorVersion() { return 1; }
    @Override public int getMinorVersion() { return 0; }
    @Override public boolean jdbcCompliant() { return false; }
    @Override public java.util.logging.Logger getParentLogger() { return null; }
  }

  public static Object run(SparkSession spark) throws Exception {
    String url = JournalDriver.newDatabase();
    Dataset<Integer> batches = spark.range(0, 6, 1, 2).mapPartitions(new StockLoader(new DaoFactory(url)), Encoders.INT());
    return batches.count() + " batches of " + batches.collectAsList() + ", " + JournalDriver.summary(url);
  }
}
