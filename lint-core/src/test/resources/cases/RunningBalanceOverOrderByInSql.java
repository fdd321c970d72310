// An OVER clause in SQL text has only an ordering, so one task reads every row.
package cases;

import java.util.Comparator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class RunningBalanceOverOrderByInSql {
  static class LedgerReport {
    private static final String RUNNING_BALANCE = """
        SELECT id,
               SUM(amount) OVER (ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS balance -- warning: single-partition
        FROM ledger_entries
        """;
    private final SparkSession spark;

    LedgerReport(SparkSession spark) {
      this.spark = spark;
    }

    Dataset<Row> balances(Dataset<Row> entries) {
      entries.createOrReplaceTempView("ledger_entries");
      return spark.sql(RUNNING_BALANCE);
    }
  }

  /** Shuffle records that each task read, largest first. */
  static List<Long> load(JavaRDD<?> rdd) {
    JavaRDD<Long> read = rdd.mapPartitions(rows -> {
      rows.forEachRemaining(row -> {});
      return List.of(TaskContext.get().taskMetrics().shuffleReadMetrics().recordsRead()).iterator();
    });
    return read.collect().stream().sorted(Comparator.reverseOrder()).toList();
  }

  public static Object run(SparkSession spark) {
    return load(new LedgerReport(spark).balances(spark.range(0, 1000, 1, 4).selectExpr("id", "id * 5 AS amount")).javaRDD());
  }
}
