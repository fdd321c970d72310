// A nested object inherits a lazy val from a trait, so every JVM builds its own copy.
package cases

import org.apache.spark.sql.SparkSession

trait BundledOptions {
  protected def defaults: Seq[String]

  private lazy val options: Map[String, String] = defaults.map(_.split('=')).collect { case Array(k, v) => k -> v }.toMap

  def option(name: String): Option[String] = options.get(name)
}

object PayrollApp {
  object Options extends BundledOptions {
    override protected def defaults: Seq[String] = Seq("currency=NOK")
  }

  def label(amount: Int): String = s"$amount ${Options.option("currency").getOrElse("USD")}"
}

object ScalaNestedObjectLoadsLazily {
  def run(spark: SparkSession): Any =
    PayrollApp.label(0) :: spark.sparkContext.parallelize(1 to 2, 2).map(PayrollApp.label).collect().toList
}
