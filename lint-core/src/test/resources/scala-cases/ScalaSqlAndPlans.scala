package cases

import org.apache.spark.sql.{DataFrame, SparkSession}
import org.apache.spark.sql.functions._

object ScalaSqlAndPlans {
  def interpolated(spark: SparkSession, table: String, day: String): Unit =
    spark.sql(
      s"""SELECT id, '$day' AS loaded,
         |  sum(amount) OVER (ORDER BY id) AS total -- // finds: single-partition
         |FROM $table
         |WHERE day = '$day'
         |""".stripMargin).collect()

  def plain(spark: SparkSession): Unit =
    spark.sql(
      """SELECT id, 'web' AS channel
        |FROM sales
        |DISTRIBUTE BY channel -- // finds: constant-key
        |""".stripMargin).collect()

  def suppressed(spark: SparkSession, table: String): Unit =
    spark.sql(
      s"""SELECT id,
         |  -- spark-lint:ignore single-partition one row a day
         |  lag(amount) OVER (ORDER BY id)
         |FROM $table""".stripMargin).collect()

  def formatted(spark: SparkSession, table: String, least: Int): Unit =
    spark.sql(f"SELECT * FROM $table%s WHERE id > $least%d DISTRIBUTE BY id %% 2").collect() // finds: low-cardinality-key

  def folded(rows: DataFrame): Unit =
    Seq("buyer", "shop").foldLeft(rows)((all, name) => all.withColumn(name, coalesce(col(name), lit("none"))))
      .repartition(8, col("shop")).collect() // finds: hot-default-key

  def foldedOverAll(rows: DataFrame, recent: Option[Int]): Unit = {
    val tagged = rows.withColumn("batch", lit(1))
    val some = recent.map(days => tagged.where(col("age") < days)).getOrElse(tagged)
    some.columns.foldLeft(some)((all, name) => all.withColumn(name, trim(col(name))))
      .repartition(8, col("batch")).collect() // finds: constant-key
  }

  def listedKeys(rows: DataFrame): Unit = {
    val keys = Seq(col("amount") > 5)
    rows.repartition(8, keys: _*).collect() // finds: low-cardinality-key
  }
}
