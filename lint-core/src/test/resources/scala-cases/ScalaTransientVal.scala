// A transient val is null once the object has been deserialized.
package cases

import org.apache.spark.sql.SparkSession

class EagerHasher extends Serializable {
  @transient private val digest = java.security.MessageDigest.getInstance("SHA-256")
  def sizes(spark: SparkSession): List[Int] =
    spark.sparkContext.parallelize(Seq("a", "b"), 2).map(s => digest.digest(s.getBytes).length).collect().toList // finds: transient-read
}

object ScalaTransientVal {
  def run(spark: SparkSession): Any = new EagerHasher().sizes(spark)
}
