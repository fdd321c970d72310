package cases;

import javax.mail.Session;
import javax.mail.Store;
import javax.mail.Transport;
import javax.mail.internet.MimeMessage;
import org.apache.spark.api.java.JavaRDD;

class JavaxMail {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Session session();
    Store store();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.store().getFolder("INBOX").getMessageCount();
      Transport.send(new MimeMessage(clients.session())); // error: external-effect-in-transformation
      clients.session().getTransport("smtp").connect("mail.example.com", "user", id); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Transport client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
