// Spark serializes the factory that a scan returns.
package cases

import java.time.format.DateTimeFormatter
import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.connector.read.{Batch, InputPartition, PartitionReader, PartitionReaderFactory}

object ScalaReaderFactory {
  case class Day(number: Int) extends InputPartition

  class Readers(val format: AnyRef) extends PartitionReaderFactory {
    override def createReader(partition: InputPartition): PartitionReader[InternalRow] = null
  }

  class ShipsFormat extends Batch {
    override def planInputPartitions(): Array[InputPartition] = Array(Day(1))
    override def createReaderFactory(): PartitionReaderFactory =
      new Readers(DateTimeFormatter.ofPattern("HH:mm")) // finds: captured-value
  }

  class ShipsPattern extends Batch {
    override def planInputPartitions(): Array[InputPartition] = Array(Day(1))
    override def createReaderFactory(): PartitionReaderFactory = new Readers("HH:mm")
  }
}
