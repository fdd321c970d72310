package common

import java.sql.DriverManager
import org.apache.spark.api.java.JavaRDD
import org.apache.spark.api.java.function.Function

object Shared {
  lazy val db = DriverManager.getConnection("jdbc:postgresql://db/shop")

  def insert(id: String): Int = db.createStatement().executeUpdate(s"INSERT INTO orders VALUES ($id)")

  def size(id: String): Int = id.length

  def run(lines: JavaRDD[String], step: Function[String, Integer]): Long = lines.map(step).count()
}

trait Counting {
  val by = 3

  def shifted(lines: org.apache.spark.rdd.RDD[String]): Long = lines.map(_.length + by).count()
}
