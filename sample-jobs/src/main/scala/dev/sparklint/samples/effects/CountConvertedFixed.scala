package dev.sparklint.samples.effects

import org.apache.spark.{SparkConf, SparkContext}

/** Counts records in an action of its own, which runs once. */
object CountConvertedFixed {
  def run(spark: SparkContext): List[Long] = {
    val converted = spark.longAccumulator("converted")
    val cents = spark.parallelize(1 to 3, 2).map(_ * 100).cache()
    cents.foreach(_ => converted.add(1))
    cents.collect()
    val afterFirst = converted.sum
    cents.collect()
    List(afterFirst, converted.sum)
  }

  def main(args: Array[String]): Unit = {
    val spark = new SparkContext(new SparkConf().setAppName("count-converted-fixed"))
    try println(run(spark))
    finally spark.stop()
  }
}
