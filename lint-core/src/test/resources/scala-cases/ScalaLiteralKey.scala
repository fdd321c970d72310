// Every row is repartitioned by the same literal.
package cases

import org.apache.spark.sql.SparkSession
import org.apache.spark.sql.functions.lit

object ScalaLiteralKey {
  def run(spark: SparkSession): Any =
    spark.range(800).repartition(8, lit("all")).rdd.mapPartitions(rows => Iterator(rows.size)).collect().toList // finds: constant-key
}
