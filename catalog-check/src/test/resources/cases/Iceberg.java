package cases;

import java.util.List;
import java.util.UUID;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.Table;
import org.apache.iceberg.Transaction;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.OutputFile;
import org.apache.iceberg.io.TaskWriter;
import org.apache.iceberg.parquet.Parquet;
import org.apache.spark.api.java.JavaRDD;

class Iceberg {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Table table();
    DataFile file();
    TaskWriter<String> writer();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.table().newScan().planFiles();
      clients.table().newAppend().appendFile(clients.file()).commit(); // error: external-effect-in-transformation
      clients.table().newReplacePartitions().addFile(clients.file()).commit(); // warning: external-effect-in-transformation
      Transaction transaction = clients.table().newTransaction();
      transaction.newAppend().appendFile(clients.file()).commit();
      transaction.commitTransaction(); // error: external-effect-in-transformation
      clients.writer().write(id); // warning: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, TaskWriter<String> client) {
    return ids.map(id -> id + client); // error: captured-value
  }

  static void commitOnDriver(JavaRDD<Record> records, Table table) {
    List<DataFile> files = records.mapPartitions(rows -> {
      OutputFile output = table.io().newOutputFile(table.location() + "/" + UUID.randomUUID());
      DataWriter<Record> writer = Parquet.writeData(output).forTable(table).build();
      while (rows.hasNext()) {
        writer.write(rows.next());
      }
      writer.close();
      return List.of(writer.toDataFile()).iterator();
    }).collect();
    files.forEach(file -> table.newAppend().appendFile(file).commit());
  }
}
