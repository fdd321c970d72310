// One command sets a static, and another reads it in a task.
package cases;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.*;

public class CommandsThatNeverRunTogether {
  static boolean verbose;

  enum Table {
    ORDERS(functions.col("id")), EVENTS(functions.lit(1));
    final Column key;
    Table(Column key) { this.key = key; }
  }

  static void dispatch(String command, JavaRDD<String> lines, Dataset<Row> rows) {
    switch (command) {
      case "doctor": verbose = true; break;
      case "export": lines.map(line -> verbose ? line : "").count(); break;
      case "trace": verbose = true; lines.map(line -> verbose ? line : "").count(); break; // error: driver-initialized-static
      default: rows.repartition(64, Table.valueOf(command).key).count(); // unknown
    }
  }
}
