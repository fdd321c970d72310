// A transient lazy val is rebuilt on each executor.
package cases

import org.apache.spark.sql.SparkSession

class Hasher extends Serializable {
  @transient private lazy val digest = java.security.MessageDigest.getInstance("SHA-256")
  def sizes(spark: SparkSession): List[Int] =
    spark.sparkContext.parallelize(Seq("a", "b"), 2).map(s => digest.digest(s.getBytes).length).collect().toList
}

object ScalaTransientLazyVal {
  def run(spark: SparkSession): Any = new Hasher().sizes(spark)
}
