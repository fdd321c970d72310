// A CASE of two constants keys collect_list.
package cases;

import org.apache.spark.sql.SparkSession;

public class SqlCaseAsCollectListKey {
  public static Object run(SparkSession spark) throws Exception {
    spark.range(100).selectExpr("id as order_id", "id * 7 as amount", "nullif(hash(id), 0) as buyer_id", "date_add(date'2024-01-01', cast(id as int)) as placed_on").createOrReplaceTempView("sized_orders");
    return spark.sql("SELECT CASE WHEN amount > 100 THEN 'big' ELSE 'small' END AS size, collect_list(order_id) "
        + "FROM sized_orders GROUP BY 1").collectAsList().size(); // warning: low-cardinality-key
  }
}
