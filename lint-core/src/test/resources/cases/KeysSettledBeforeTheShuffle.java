// A checkpoint, a replaced or excluded default and an aggregate leave nothing to skew.
package cases;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lag;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.month;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.when;

import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;

public class KeysSettledBeforeTheShuffle {
  static void frames(Dataset<Row> rows, String path) {
    Dataset<Row> salted = rows.distinct().withColumn("salt", rand().multiply(1000).cast("int")); // warning: nondeterministic-reuse
    salted.checkpoint().repartition(64, col("id"), col("salt")).write().parquet(path);
    salted.repartition(64, col("id"), col("salt")).write().parquet(path); // warning: nondeterministic-key
    rows.withColumn("k", lit(1)).checkpoint().repartition(64, col("k")).write().parquet(path); // error: constant-key
    rows.withColumn("k", coalesce(col("user"), lit("none")))
        .withColumn("k", when(col("k").equalTo("none"), col("event")).otherwise(col("k")))
        .repartition(64, col("k")).write().parquet(path);
    rows.groupBy(month(col("day")).as("m")).agg(sum("v").as("v"))
        .withColumn("before", lag("v", 1).over(Window.orderBy("m"))).write().parquet(path);
  }

  static long present(JavaRDD<String> ids, Broadcast<Map<String, String>> names) {
    return ids.filter(id -> names.value().containsKey(id)).keyBy(id -> names.value().getOrDefault(id, "?")).groupByKey().count();
  }
}
