// coalesce(1) pulls the work before it into its task, and repartition(1) does not.
package cases;

import static org.apache.spark.sql.functions.*;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.*;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

public class OnePartitionBeforeTheWrite {
  static Column score() { return udf((UDF1<String, Integer>) String::length, DataTypes.IntegerType).apply(col("text")); }

  static void frames(Dataset<Row> rows, Dataset<Row> shops, String path) {
    rows.withColumn("score", score()).coalesce(1).write().parquet(path); // warning: single-partition
    rows.withColumn("score", score()).repartition(1).write().parquet(path);
    rows.withColumn("score", score()).cache().coalesce(1).write().parquet(path);
    rows.join(shops, "shop").coalesce(1).write().parquet(path); // warning: single-partition
    rows.join(shops, "shop").groupBy("buyer").count().coalesce(1).write().parquet(path);
    rows.limit(20).withColumn("score", score()).coalesce(1).write().parquet(path);
    rows.select("id").coalesce(1).write().parquet(path);
  }

  static void lines(JavaRDD<String> lines, String path) {
    lines.map(String::trim).coalesce(1).saveAsTextFile(path); // warning: single-partition
    lines.map(String::trim).coalesce(1, true).saveAsTextFile(path);
    lines.distinct().map(String::trim).coalesce(1).saveAsTextFile(path);
  }

  static void flags(JavaRDD<Boolean> flags, JavaRDD<Boolean> others) {
    flags.subtract(others, 50).count(); // warning: low-cardinality-key
    flags.distinct(50).count();
  }
}
