package cases;

import javax.jms.ConnectionFactory;
import javax.jms.JMSContext;
import javax.jms.Queue;
import javax.jms.Session;
import org.apache.spark.api.java.JavaRDD;

class JavaxJms {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Session session();
    JMSContext context();
    Queue queue();
    ConnectionFactory factory();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.session().createBrowser(clients.queue()).getEnumeration();
      clients.session().createProducer(clients.queue()).send(clients.session().createTextMessage(id)); // error: external-effect-in-transformation
      clients.context().createProducer().send(clients.queue(), id); // error: external-effect-in-transformation
      clients.factory().createConnection(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Session client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
