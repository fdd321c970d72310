// A task counts another RDD.
package cases

import org.apache.spark.sql.SparkSession

object ScalaNestedRdd {
  def run(spark: SparkSession): Any = {
    val other = spark.sparkContext.parallelize(1 to 3, 2)
    spark.sparkContext.parallelize(1 to 2, 2).map(n => other.count() * n).collect().toList // finds: driver-api-in-task
  }
}
