// SQL text distributes by a column that the same query defines as a literal.
package cases;

import java.util.Comparator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

public class DistributeByLiteralAliasInSql {
  private static final String QUERY = """
      SELECT id, 'EMEA' AS region
      FROM regional_sales
      DISTRIBUTE BY region -- error: constant-key
      """;

  /** Shuffle records that each task read, largest first. */
  static List<Long> load(JavaRDD<?> rdd) {
    JavaRDD<Long> read = rdd.mapPartitions(rows -> {
      rows.forEachRemaining(row -> {});
      return List.of(TaskContext.get().taskMetrics().shuffleReadMetrics().recordsRead()).iterator();
    });
    return read.collect().stream().sorted(Comparator.reverseOrder()).toList();
  }

  public static Object run(SparkSession spark) {
    spark.range(0, 1000, 1, 4).createOrReplaceTempView("regional_sales");
    return load(spark.sql(QUERY).javaRDD());
  }
}
