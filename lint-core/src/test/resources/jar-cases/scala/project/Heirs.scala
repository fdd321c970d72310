package shop

import common.{Counting, Shared}
import org.apache.spark.rdd.RDD

class Plain extends Counting
class Shipped extends Counting with Serializable

object Heirs {
  def plain(lines: RDD[String]): Long = new Plain().shifted(lines) // error: captured-receiver

  def shipped(lines: RDD[String]): Long = new Shipped().shifted(lines)

  def insertsLazily(ids: RDD[String]): Long = ids.map(id => Shared.insert(id)).count() // error: external-effect-in-transformation
}
