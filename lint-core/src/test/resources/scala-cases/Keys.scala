package cases

import java.time.DayOfWeek
import org.apache.spark.{HashPartitioner, Partitioner}
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.{DataFrame, SparkSession}
import org.apache.spark.sql.expressions.Window
import org.apache.spark.sql.functions._
import scala.util.Random

case class DayKey(shop: Int, day: DayOfWeek)
case class NameKey(shop: Int, name: String)
object Colour extends Enumeration { val Red, Green = Value }

class EverythingToZero extends Partitioner {
  override def numPartitions: Int = 8
  override def getPartition(key: Any): Int = 0
}

object RddKeys {
  def constant(words: RDD[String]): Long = words.map(word => ("all", word)).groupByKey().count() // finds: constant-key
  def constantCombined(words: RDD[String]): Long = words.map(_ => "all" -> 1).reduceByKey(_ + _).count()
  def partitioner(pairs: RDD[(String, Int)]): Long = pairs.partitionBy(new EverythingToZero).count() // finds: constant-key
  def hashed(pairs: RDD[(String, Int)]): Long = pairs.partitionBy(new HashPartitioner(8)).count()
  def flag(numbers: RDD[Int]): Long = numbers.keyBy(_ > 3).groupByKey(64).count() // finds: low-cardinality-key
  def remainder(numbers: RDD[Int]): Long = numbers.map(n => (n % 3, n)).groupByKey(64).count() // finds: low-cardinality-key
  def wide(numbers: RDD[Int]): Long = numbers.map(n => (n % 1000, n)).groupByKey(8).count()
  def misses(ids: RDD[Int], names: Map[Int, String]): Long =
    ids.map(id => (names.getOrElse(id, "unknown"), id)).groupByKey().count() // finds: hot-default-key
  def random(ids: RDD[Int]): Long = ids.map(id => (Random.nextInt(1000), id)).groupByKey().count() // finds: nondeterministic-key
  def bytes(words: RDD[String]): Long = words.map(word => (word.getBytes, 1)).groupByKey().count() // finds: unstable-key-hash
  def enumInCaseClass(ids: RDD[Int]): Long =
    ids.map(id => (DayKey(id, DayOfWeek.of(id)), 1)).reduceByKey(_ + _).count() // finds: unstable-key-hash
  def stable(ids: RDD[Int]): Long = {
    val byCaseClass = ids.map(id => (NameKey(id, s"n$id"), 1)).reduceByKey(_ + _)
    val byList = ids.map(id => (List(id, id + 1), 1)).reduceByKey(_ + _)
    val bySeq = ids.map(id => (s"$id".getBytes.toSeq, 1)).reduceByKey(_ + _)
    val byEnumeration = ids.map(id => (Colour(id), 1)).reduceByKey(_ + _)
    byCaseClass.count() + byList.count() + bySeq.count() + byEnumeration.count()
  }
  def swapped(pairs: RDD[(String, Int)]): Long = pairs.map { case (word, n) => (n, word) }.groupByKey().count()
  def runningIndex(words: RDD[String]): Long =
    words.mapPartitions { partition =>
      var index = 0
      partition.map { word => index += 1; (index, word) }
    }.groupByKey().count()
}

class DatasetKeys(spark: SparkSession) {
  import spark.implicits._

  def literalColumn(rows: DataFrame): Long =
    rows.withColumn("bucket", lit(1)).repartition($"bucket").count() // finds: constant-key
  def literalAmongKeys(rows: DataFrame): Long = rows.repartition(lit(1), $"id").count()
  def pinned(rows: DataFrame): Long = rows.filter($"shop" === "a").repartition(8, $"shop").count() // finds: constant-key
  def remainder(rows: DataFrame): Long = rows.repartition(64, $"id" % 2).count() // finds: low-cardinality-key
  def misses(rows: DataFrame): Long = rows.repartition(coalesce($"user", lit("none"))).count() // finds: hot-default-key
  def filled(rows: DataFrame): Long = rows.na.fill("none", Seq("user")).repartition($"user").count() // finds: hot-default-key
  def random(rows: DataFrame): Long = rows.distinct().repartition(8, rand()).count() // finds: nondeterministic-key
  def globalWindow(rows: DataFrame): DataFrame =
    rows.withColumn("n", row_number().over(Window.orderBy($"id"))) // finds: single-partition
  def windowByNames(rows: DataFrame, names: Seq[String]): DataFrame =
    rows.withColumn("n", row_number().over(Window.partitionBy(names.map(col): _*).orderBy("id")))
  def windowByName(rows: DataFrame): DataFrame =
    rows.withColumn("n", row_number().over(Window.partitionBy("user").orderBy("id")))
  def sqlWindow(table: String): DataFrame =
    spark.sql(
      """SELECT id, sum(amount) OVER (ORDER BY id) AS total -- // finds: single-partition
        |FROM payments""".stripMargin)
}
