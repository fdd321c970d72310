package cases;

import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.Queue;
import jakarta.jms.Session;
import org.apache.spark.api.java.JavaRDD;
import org.springframework.jms.core.JmsTemplate;

class JakartaJms {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Session session();
    JMSContext context();
    Queue queue();
    ConnectionFactory factory();
    JmsTemplate template();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.session().createBrowser(clients.queue()).getEnumeration();
      clients.session().createProducer(clients.queue()).send(clients.session().createTextMessage(id)); // error: external-effect-in-transformation
      clients.context().createProducer().send(clients.queue(), id); // error: external-effect-in-transformation
      clients.factory().createConnection(); // warning: resource-per-record
      clients.template().convertAndSend("orders", id); // error: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Session client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
