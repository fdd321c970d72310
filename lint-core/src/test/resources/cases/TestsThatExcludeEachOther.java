// A later test agrees with an earlier one on the same flag or mode.
package cases;

import java.io.Serializable;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.LongAccumulator;

public class TestsThatExcludeEachOther {
  static class Service implements Serializable {
    Thread monitor;
  }

  static void byMode(JavaRDD<String> lines, LongAccumulator rows, String mode) {
    JavaRDD<String> counted = lines.map(line -> { rows.add(1); return line; }); // note: accumulator-in-transformation
    if (mode.equals("count")) counted.count();
    if (mode.equals("list")) counted.collect();
  }

  static void byTwoModes(JavaRDD<String> lines, LongAccumulator rows, String mode, String other) {
    JavaRDD<String> counted = lines.map(line -> { rows.add(1); return line; }); // warning: accumulator-in-transformation
    if (mode.equals("count")) counted.count();
    if (other.equals("list")) counted.collect();
  }

  static void byFlag(JavaRDD<String> lines, boolean local) {
    Service service = new Service();
    if (local) service.monitor = new Thread();
    if (!local) lines.map(line -> line + service).count();
    if (local) lines.map(line -> line + service).count(); // error: captured-value
  }

  static Object run(Connection db, String sql) throws SQLException {
    Statement statement = db.createStatement();
    return sql.trim().toLowerCase().startsWith("select") ? statement.executeQuery(sql) : statement.executeUpdate(sql);
  }

  static void byText(JavaRDD<String> ids, String url) {
    ids.mapPartitions(rows -> {
      Connection db = DriverManager.getConnection(url);
      run(db, "SELECT a FROM t WHERE id = " + rows.next());
      run(db, "INSERT INTO t VALUES " + rows.next()); // error: external-effect-in-transformation
      return rows;
    }).count();
  }
}
