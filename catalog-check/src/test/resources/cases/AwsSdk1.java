package cases;

import com.amazonaws.services.kinesis.AmazonKinesis;
import com.amazonaws.services.kinesis.producer.KinesisProducer;
import com.amazonaws.services.sns.AmazonSNS;
import com.amazonaws.services.sns.AmazonSNSClientBuilder;
import com.amazonaws.services.sns.model.PublishRequest;
import java.nio.ByteBuffer;
import org.apache.spark.api.java.JavaRDD;

class AwsSdk1 {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    AmazonSNS sns();
    AmazonKinesis kinesis();
    KinesisProducer producer();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.sns().listTopics();
      clients.kinesis().describeStream("orders");
      clients.sns().publish("topic", id); // error: external-effect-in-transformation
      clients.sns().publish(new PublishRequest("topic", id).withMessageDeduplicationId(id)); // warning: external-effect-in-transformation
      clients.kinesis().putRecord("orders", ByteBuffer.allocate(1), id); // error: external-effect-in-transformation
      clients.producer().addUserRecord("orders", id, ByteBuffer.allocate(1)); // error: external-effect-in-transformation
      AmazonSNSClientBuilder.defaultClient(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, AmazonKinesis client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
