// Tasks add to a captured var that the driver then returns.
package cases

import org.apache.spark.sql.SparkSession

object ScalaLocalVarUpdate {
  def run(spark: SparkSession): Any = {
    var total = 0
    spark.sparkContext.parallelize(1 to 3, 2).foreach(n => total += n) // finds: lost-update
    total
  }
}
