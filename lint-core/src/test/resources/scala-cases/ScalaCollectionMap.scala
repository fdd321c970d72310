// A map over a local Scala collection stays on the driver.
package cases

import org.apache.spark.sql.SparkSession

class LocalTotals(val offset: Int) {
  var calls = 0
  def total(spark: SparkSession): Int =
    spark.sparkContext.parallelize(1 to 2, 2).collect().map { n => calls += 1; n + offset }.sum
}

object ScalaCollectionMap {
  def run(spark: SparkSession): Any = new LocalTotals(7).total(spark)
}
