// An object's var is set on the driver and read in tasks.
package cases

import org.apache.spark.sql.SparkSession

object RateSettings {
  var rate: Int = 0
}

object ScalaObjectVarSetOnDriver {
  def run(spark: SparkSession): Any = {
    RateSettings.rate = 10
    spark.sparkContext.parallelize(1 to 2, 2).map(_ * RateSettings.rate).collect().toList // finds: driver-initialized-static
  }
}
