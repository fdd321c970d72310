// A sink trait is called from an action, where the collect and foreach around it belong to a plain Iterator.
package cases

import java.nio.file.{Files, Paths, StandardOpenOption}
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.SparkSession

trait DeadLetters extends Serializable {
  def send(id: String): Unit
}

object DeadLetters {
  private class Appending(path: String) extends DeadLetters {
    override def send(id: String): Unit = Files.writeString(Paths.get(path), id + "\n", StandardOpenOption.APPEND)
  }

  def apply(path: String): DeadLetters = new Appending(path)
}

object ScalaTraitSinkInForeachPartition {
  def report(payments: RDD[(String, Int)], sink: DeadLetters): Unit =
    payments.foreachPartition(_.collect { case (id, amount) if amount <= 0 => id }.foreach(sink.send))

  def run(spark: SparkSession): Any = {
    val file = Files.createFile(Files.createTempDirectory("case").resolve("rejects"))
    val payments = spark.sparkContext.parallelize(Seq("a" -> 5, "b" -> -1, "c" -> 0), 2)
    report(payments, DeadLetters(file.toString))
    s"${payments.count()} payments, 2 rejects, ${Files.readAllLines(file).size} lines"
  }
}
