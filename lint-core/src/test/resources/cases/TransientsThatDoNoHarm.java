// Set by an earlier function of the stage, only printed, or already used on the driver.
package cases;

import java.io.Serializable;
import java.util.regex.Pattern;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

public class TransientsThatDoNoHarm {
  static class Splitter implements Serializable {
    transient Pattern comma;
    void open() { comma = Pattern.compile(","); }
    String first(String line) { return comma.split(line)[0]; }
  }

  static class Table implements Serializable {
    final transient Dataset<Row> data;
    final transient Object lock = new Object();
    transient boolean onDriver = true;
    StructType schema;

    Table(Dataset<Row> rows) { data = rows; schema = rows.schema(); }

    StructType schema() {
      if (schema == null) schema = data.schema();
      return schema;
    }

    public String toString() { return "Table(" + data + ")"; }
  }

  static void inOneStage(JavaRDD<String> lines) {
    Splitter splitter = new Splitter();
    JavaRDD<String> opened = lines.mapPartitions(rows -> { splitter.open(); return rows; }); // note: repeated-computation
    opened.map(line -> splitter.first(line)).count();
    opened.repartition(4).map(line -> splitter.first(line)).count(); // error: transient-read
  }

  static void table(JavaRDD<String> lines, Dataset<Row> rows) {
    Table table = new Table(rows);
    lines.map(line -> table.toString() + table.schema()).count();
    lines.map(line -> table.onDriver).count(); // warning: transient-read
    lines.foreach(line -> { synchronized (table.lock) { line.length(); } }); // error: transient-read
  }
}
