// A UDF captures a DateTimeFormatter, which is not Serializable.
package cases

import org.apache.spark.sql.SparkSession
import org.apache.spark.sql.functions.{col, udf}

object ScalaUdfHoldsFormatter {
  def run(spark: SparkSession): Any = {
    val format = java.time.format.DateTimeFormatter.ISO_DATE
    val day = udf((n: Long) => format.format(java.time.LocalDate.ofEpochDay(n))) // finds: captured-value
    spark.range(2).select(day(col("id"))).collect().toList
  }
}
