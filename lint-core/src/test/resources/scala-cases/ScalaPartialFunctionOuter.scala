// A partial function literal calls a method of a class that is not Serializable.
package cases

import org.apache.spark.sql.SparkSession

class EvenPicker {
  def label(n: Int): String = s"n$n"
  def pick(spark: SparkSession): List[String] =
    spark.sparkContext.parallelize(1 to 4, 2).collect { case n if n % 2 == 0 => label(n) }.collect().toList // finds: captured-receiver
}

object ScalaPartialFunctionOuter {
  def run(spark: SparkSession): Any = new EvenPicker().pick(spark)
}
