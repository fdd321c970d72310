// The field is copied to a local first, so only the number travels.
package cases

import org.apache.spark.sql.SparkSession

class LocalShifter(val offset: Int) {
  def shift(spark: SparkSession): List[Int] = {
    val by = offset
    spark.sparkContext.parallelize(1 to 2, 2).map(n => n + by).collect().toList
  }
}

object ScalaFieldCopiedToLocal {
  def run(spark: SparkSession): Any = new LocalShifter(7).shift(spark)
}
