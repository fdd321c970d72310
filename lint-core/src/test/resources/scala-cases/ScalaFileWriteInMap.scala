// A map appends to a file, and two actions write every line twice.
package cases

import org.apache.spark.sql.SparkSession
import java.nio.file.{Files, Paths, StandardOpenOption}

object ScalaFileWriteInMap {
  def run(spark: SparkSession): Any = {
    val ledger = Files.createTempFile("ledger", ".txt").toString
    val charged = spark.sparkContext.parallelize(1 to 3, 2).map { n =>
      Files.writeString(Paths.get(ledger), s"$n\n", StandardOpenOption.APPEND) // finds: external-effect-in-transformation
      n
    }
    charged.count()
    charged.count()
    Files.readAllLines(Paths.get(ledger)).size
  }
}
