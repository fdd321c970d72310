package cases

import java.io.{BufferedWriter, FileWriter, PrintWriter}
import java.sql.DriverManager
import java.util.UUID

import scala.io.Source
import scala.util.{Random, Using}

import org.apache.hadoop.fs.{FileSystem, Path}
import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.io.{LongWritable, Text}
import org.apache.hadoop.mapred.TextInputFormat
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.{DataFrame, SaveMode, SparkSession}
import org.apache.spark.sql.functions._

object PassesInScala {
  def eachFormat(orders: DataFrame): Unit = {
    val totals = orders.groupBy("customer").count() // finds: repeated-computation
    Seq("json", "csv", "orc").foreach(format => totals.write.format(format).save(format))
  }

  def rounds(spark: SparkSession): Unit = {
    val points = spark.sparkContext.textFile("in").map(_.split(",")) // finds: repeated-computation
    for (_ <- 1 to 10) println(points.count())
  }

  def throughToDf(spark: SparkSession): Unit = {
    import spark.implicits._
    val words = spark.sparkContext.textFile("in").flatMap(_.split(" ")).toDF("word") // finds: repeated-computation
    words.write.json("a")
    words.write.json("b")
    words.write.json("c")
  }

  class Metrics(rows: RDD[Array[String]]) {
    lazy val summary: Array[Array[String]] = rows.collect()
  }

  def keptInALazyVal(spark: SparkSession, a: Boolean, b: Boolean): Int = {
    val metrics = new Metrics(spark.sparkContext.textFile("in").map(_.split(",")))
    (if (a) metrics.summary.length else 0) + (if (b) metrics.summary.length else 0) + metrics.summary.length
  }

  def triedAgain(orders: DataFrame): Unit = {
    val totals = orders.groupBy("customer").count()
    scala.util.Try(totals.write.json("a")).recover { case _ => totals.write.json("b") }.getOrElse(totals.write.json("c"))
  }

  def chosenFormat(orders: DataFrame, chosen: String): Unit = {
    val totals = orders.groupBy("customer").count()
    for (format <- Seq("json", "csv", "orc") if format == chosen) totals.write.format(format).save("a")
  }

  def overItself(spark: SparkSession, root: String): Unit =
    spark.read.parquet(s"$root/ledger").distinct().write.mode(SaveMode.Overwrite).parquet(s"$root/ledger") // finds: input-overwritten

  def markedAndWrittenTwice(orders: DataFrame): Unit = {
    val id = udf(() => UUID.randomUUID().toString).asNondeterministic()
    val keyed = orders.withColumn("key", id()) // finds: nondeterministic-reuse
    keyed.write.json("a")
    keyed.write.json("b")
  }

  def releasedEarly(orders: DataFrame): Unit = {
    val valid = orders.where("amount > 0").cache() // finds: ineffective-cache
    val big = valid.where("amount > 100")
    valid.unpersist()
    big.write.json("a")
  }
}

object ResultsInScala {
  def mean(ratings: RDD[(String, Double)]): RDD[(String, Double)] =
    ratings.reduceByKey((a, b) => (a + b) / 2) // finds: partition-dependent-result

  def sumAndCount(ratings: RDD[(String, (Double, Int))]): RDD[(String, (Double, Int))] =
    ratings.reduceByKey((a, b) => (a._1 + b._1, a._2 + b._2))

  def countInATuple(ratings: RDD[(String, (Double, Int))]): RDD[(String, (Double, Int))] =
    ratings.reduceByKey((a, b) => (a._1 + b._1, a._2 + 1)) // finds: partition-dependent-result

  def fromAHundred(deposits: RDD[Long]): Long = deposits.fold(100L)(_ + _) // finds: partition-dependent-result

  def fromZero(deposits: RDD[Long]): Long = deposits.fold(0L)(_ + _)

  def cachedLines(spark: SparkSession): Long =
    spark.sparkContext.hadoopFile("in", classOf[TextInputFormat], classOf[LongWritable], classOf[Text]).map(_._2).cache().count() // finds: aliased-record

  def cachedStrings(spark: SparkSession): Long =
    spark.sparkContext.hadoopFile("in", classOf[TextInputFormat], classOf[LongWritable], classOf[Text]).map(_._2.toString).cache().count()

  def loopedAfterAWhile(rows: RDD[String]): Unit = rows.foreachPartition { part =>
    while (part.hasNext) println(part.next())
    part.foreach(println) // finds: iterator-consumed-twice
  }

  def listedFirst(rows: RDD[String]): Unit = rows.foreachPartition { part =>
    val all = part.toList
    println(all.size)
    all.foreach(println)
  }

  def closedUnderAMap(keys: RDD[String], url: String): RDD[Boolean] = keys.mapPartitions { part =>
    val db = DriverManager.getConnection(url)
    val found = part.map(key => db.createStatement().executeQuery(s"SELECT $key").next())
    db.close() // finds: closed-before-use
    found
  }

  def closedAfterAList(keys: RDD[String], url: String): RDD[Boolean] = keys.mapPartitions { part =>
    val db = DriverManager.getConnection(url)
    val found = part.map(key => db.createStatement().executeQuery(s"SELECT $key").next()).toList
    db.close()
    found.iterator
  }

  def closedByTheLastStep(keys: RDD[String], url: String): RDD[Boolean] = keys.mapPartitions { part =>
    val db = DriverManager.getConnection(url)
    part.map(key => db.createStatement().executeQuery(s"SELECT $key").next()) ++ { db.close(); Iterator.empty }
  }

  def linesOfAClosedSource(files: RDD[String]): RDD[String] = files.flatMap { file =>
    val source = Source.fromFile(file)
    try source.getLines() finally source.close() // finds: closed-before-use
  }

  def neverClosed(rows: RDD[String], file: String): Unit = rows.foreachPartition { part =>
    val out = new BufferedWriter(new FileWriter(file)) // finds: unflushed-writer
    part.foreach(out.write)
  }

  def closedByUsing(rows: RDD[String], file: String): Unit = rows.foreachPartition { part =>
    Using.resource(new PrintWriter(file))(out => part.foreach(out.println))
  }

  def closedInFinally(rows: RDD[String], file: String): Unit = rows.foreachPartition { part =>
    val out = new PrintWriter(file)
    try part.foreach(out.println) finally out.close()
  }

  def fileSystemClosed(names: RDD[String]): Unit = names.foreachPartition { part =>
    val files = FileSystem.get(new Configuration())
    part.foreach(name => println(files.exists(new Path(name))))
    files.close() // finds: shared-resource-closed
  }

  def copiedGenerator(rows: RDD[String]): RDD[String] = {
    val random = new Random(7)
    rows.filter(_ => random.nextBoolean()) // finds: copied-random-state
  }
}

object StreamsInScala {
  def deduplicated(spark: SparkSession): Unit =
    spark.readStream.table("scans").dropDuplicates("id").writeStream.toTable("unique") // finds: unbounded-state

  def appended(spark: SparkSession): Unit =
    spark.readStream.table("scans").writeStream.foreachBatch { (batch: DataFrame, id: Long) =>
      println(s"batch $id")
      batch.write.mode("append").parquet("out") // finds: non-idempotent-batch
    }.start()
}
