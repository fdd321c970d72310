// A method of a top-level object is reached statically and nothing is captured.
package cases

import org.apache.spark.sql.SparkSession

object ScalaObjectMethod {
  private val lock = new Object
  def twice(n: Int): Int = n * 2
  def run(spark: SparkSession): Any =
    spark.sparkContext.parallelize(1 to 2, 2).map(twice).collect().toList
}
