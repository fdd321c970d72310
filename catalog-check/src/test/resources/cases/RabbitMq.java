package cases;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ConnectionFactory;
import org.apache.spark.api.java.JavaRDD;
import org.springframework.amqp.rabbit.core.RabbitTemplate;

class RabbitMq {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Channel channel();
    RabbitTemplate template();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.channel().messageCount("orders");
      clients.channel().basicPublish("", "orders", null, id.getBytes()); // error: external-effect-in-transformation
      clients.template().convertAndSend("orders", id); // error: external-effect-in-transformation
      ConnectionFactory factory = new ConnectionFactory();
      factory.setHost("localhost");
      factory.newConnection(); // warning: resource-per-record // warning: driver-local-resource
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Channel client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
