// A captured case class and immutable Map are Serializable.
package cases

import org.apache.spark.sql.SparkSession

case class Tariff(rates: Map[String, Int], floor: Option[Int])

object ScalaCaseClassCapture {
  def run(spark: SparkSession): Any = {
    val tariff = Tariff(Map("a" -> 2), Some(1))
    spark.sparkContext.parallelize(Seq("a", "b"), 2).map(k => tariff.rates.getOrElse(k, tariff.floor.get)).collect().toList
  }
}
