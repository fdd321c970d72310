package cases;

import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;

class SpringKafka {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    KafkaTemplate<String, String> template();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.template().receive("orders", 0, 7L);
      clients.template().send("orders", id); // error: external-effect-in-transformation
      new DefaultKafkaProducerFactory<String, String>(Map.of()); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, KafkaTemplate<String, String> client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
