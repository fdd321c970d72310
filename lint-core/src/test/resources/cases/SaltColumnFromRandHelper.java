// A helper salts with rand(), over rows that a shuffle has put in any order.
package cases;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.floor;
import static org.apache.spark.sql.functions.rand;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;

public class SaltColumnFromRandHelper {
  static Column salt(int buckets) { return floor(rand().multiply(buckets)); }

  public static Object run(SparkSession spark) throws Exception {
    return spark.range(100).repartition(4).selectExpr("id as order_id", "id * 7 as amount", "nullif(hash(id), 0) as buyer_id", "date_add(date'2024-01-01', cast(id as int)) as placed_on").withColumn("salt", salt(1000)).repartition(col("buyer_id"), col("salt")).collectAsList().size(); // warning: nondeterministic-key
  }
}
