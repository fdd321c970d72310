package cases;

import jakarta.mail.Session;
import jakarta.mail.Store;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import org.apache.spark.api.java.JavaRDD;
import org.springframework.mail.SimpleMailMessage;
import org.springframework.mail.javamail.JavaMailSender;

class JakartaMail {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Session session();
    Store store();
    JavaMailSender sender();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.store().getFolder("INBOX").getMessageCount();
      Transport.send(new MimeMessage(clients.session())); // error: external-effect-in-transformation
      clients.session().getTransport("smtp").connect("mail.example.com", "user", id); // warning: resource-per-record
      clients.sender().send(new SimpleMailMessage()); // error: external-effect-in-transformation
      clients.sender().send(clients.sender().createMimeMessage()); // error: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Transport client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
