// SQL commands run at once, so their results can be dropped.
package cases;

import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;

public class SqlCommandsAsStatements {
  static final String VIEW = "recent_orders";

  public static Object run(SparkSession spark) throws Exception {
    spark.sql("CREATE OR REPLACE TEMP VIEW " + VIEW + " AS SELECT 1 AS n");
    spark.table(VIEW).persist(StorageLevel.MEMORY_ONLY()); // warning: ineffective-cache
    spark.sql(String.format("UNCACHE TABLE %s", VIEW));
    return spark.table(VIEW).count();
  }
}
