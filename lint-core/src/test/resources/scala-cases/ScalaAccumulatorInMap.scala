// Two actions on an uncached map count every record twice.
package cases

import org.apache.spark.sql.SparkSession

object ScalaAccumulatorInMap {
  def run(spark: SparkSession): Any = {
    val seen = spark.sparkContext.longAccumulator
    val cents = spark.sparkContext.parallelize(1 to 3, 2).map { n => seen.add(1); n * 100 } // finds: accumulator-in-transformation
    cents.collect()
    val afterFirst = seen.value
    cents.collect()
    (afterFirst, seen.value)
  }
}
