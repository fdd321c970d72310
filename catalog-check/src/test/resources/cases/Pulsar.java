package cases;

import org.apache.pulsar.client.api.Producer;
import org.apache.pulsar.client.api.PulsarClient;
import org.apache.pulsar.client.api.Reader;
import org.apache.spark.api.java.JavaRDD;

class Pulsar {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Producer<String> producer();
    Reader<String> reader();
    PulsarClient client();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.reader().readNext();
      clients.producer().send(id); // error: external-effect-in-transformation
      clients.producer().newMessage().value(id).sendAsync(); // error: external-effect-in-transformation
      clients.producer().newMessage().sequenceId(Long.parseLong(id)).value(id).send(); // warning: external-effect-in-transformation
      clients.client().newProducer().topic("orders").create(); // warning: resource-per-record
      PulsarClient.builder().serviceUrl("pulsar://localhost:6650").build(); // warning: resource-per-record // warning: driver-local-resource
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Producer<String> client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
