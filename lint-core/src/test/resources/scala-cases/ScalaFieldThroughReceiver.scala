// A function reads one constructor field, so it carries the whole object.
package cases

import org.apache.spark.sql.SparkSession

class Shifter(val offset: Int) {
  def shift(spark: SparkSession): List[Int] =
    spark.sparkContext.parallelize(1 to 2, 2).map(n => n + offset).collect().toList // finds: captured-receiver
}

object ScalaFieldThroughReceiver {
  def run(spark: SparkSession): Any = new Shifter(7).shift(spark)
}
