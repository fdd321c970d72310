package cases;

import io.delta.kernel.Operation;
import io.delta.kernel.Table;
import io.delta.kernel.TransactionBuilder;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.utils.CloseableIterable;
import io.delta.standalone.DeltaLog;
import io.delta.tables.DeltaTable;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;

class Delta {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Engine engine();
    DeltaLog log();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      Engine engine = clients.engine();
      Table table = Table.forPath(engine, "s3://lake/orders");
      table.getLatestSnapshot(engine);
      clients.log().snapshot().getAllFiles();
      table.createTransactionBuilder(engine, "job", Operation.WRITE).build(engine).commit(engine, CloseableIterable.emptyIterable()); // error: external-effect-in-transformation
      TransactionBuilder once = table.createTransactionBuilder(engine, "job", Operation.WRITE).withTransactionId(engine, id, 1);
      once.build(engine).commit(engine, CloseableIterable.emptyIterable()); // warning: external-effect-in-transformation
      clients.log().startTransaction().commit(List.of(), null, "job"); // error: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, DeltaLog client) {
    return ids.map(id -> id + client); // error: captured-value
  }

  static void deleteEach(JavaRDD<String> ids, DeltaTable table) {
    ids.foreach(id -> table.delete("id = " + id)); // error: driver-api-in-task
  }

  static void deleteAll(JavaRDD<String> ids, DeltaTable table) {
    ids.collect().forEach(id -> table.delete("id = " + id));
  }
}
