// A trait supplies a window with only an ordering, and its user adds the partitioning.
package cases

import org.apache.spark.sql.{DataFrame, SparkSession}
import org.apache.spark.sql.expressions.{Window, WindowSpec}
import org.apache.spark.sql.functions.{col, row_number}

trait NewestFirst {
  protected def newestFirst: WindowSpec = Window.orderBy(col("id").desc)
}

class VersionNumbering(spark: SparkSession) extends NewestFirst {
  import spark.implicits._

  def number(changes: DataFrame): DataFrame =
    changes.withColumn("version", row_number().over(newestFirst.partitionBy($"document")))
}

object ScalaTraitWindowPartitionedByCaller {
  def run(spark: SparkSession): Any = {
    val numbered = new VersionNumbering(spark).number(spark.range(0, 1000, 1, 4).selectExpr("id", "id div 2 AS document"))
    numbered.rdd.mapPartitions(rows => Iterator(rows.size)).collect().toList.sorted.reverse
  }
}
