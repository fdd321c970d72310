// The varargs hold a literal column and a real one.
package cases;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import java.util.Arrays;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class VarargsKeysIncludeRealColumn {
  static Dataset<Row> spread(Dataset<Row> d, String... keys) { return d.repartition(Arrays.stream(keys).map(k -> col(k)).toArray(Column[]::new)); } // unknown

  public static Object run(SparkSession spark) throws Exception {
    return spread(spark.range(100).selectExpr("id as order_id", "id * 7 as amount", "nullif(hash(id), 0) as buyer_id", "date_add(date'2024-01-01', cast(id as int)) as placed_on").withColumn("feed", lit("web")), "feed", "order_id").collectAsList().size();
  }
}
