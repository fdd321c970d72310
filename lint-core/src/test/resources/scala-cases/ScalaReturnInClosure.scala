// A return inside a function captures a plain Object as its marker.
package cases

import org.apache.spark.sql.SparkSession

object ScalaReturnInClosure {
  def run(spark: SparkSession): Any = {
    spark.sparkContext.parallelize(1 to 3, 2).foreach(n => if (n == 2) return "found") // finds: captured-value
    "missing"
  }
}
