package cases;

import org.apache.spark.api.java.JavaRDD;
import org.springframework.data.mongodb.core.BulkOperations;
import org.springframework.data.mongodb.core.MongoTemplate;
import org.springframework.data.mongodb.core.query.Query;
import org.springframework.data.mongodb.core.query.Update;

class SpringMongo {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    MongoTemplate mongo();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.mongo().findById(id, String.class);
      clients.mongo().insert(id, "orders"); // error: external-effect-in-transformation
      clients.mongo().upsert(new Query(), new Update().set("seen", id), "orders"); // warning: external-effect-in-transformation
      clients.mongo().updateFirst(new Query(), new Update().inc("views", 1), "orders"); // error: external-effect-in-transformation
      clients.mongo().bulkOps(BulkOperations.BulkMode.ORDERED, "orders").insert(id).execute(); // error: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, MongoTemplate client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
