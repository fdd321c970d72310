package cases;

import org.apache.spark.api.java.JavaRDD;
import software.amazon.awssdk.services.firehose.FirehoseClient;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.PublishRequest;

class AwsSdk2 {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    SnsClient sns();
    KinesisClient kinesis();
    FirehoseClient firehose();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.sns().listTopics();
      clients.kinesis().getRecords(request -> request.shardIterator(id));
      clients.sns().publish(request -> request.message(id)); // error: external-effect-in-transformation
      clients.sns().publish(PublishRequest.builder().message(id).messageDeduplicationId(id).build()); // warning: external-effect-in-transformation
      clients.kinesis().putRecord(request -> request.partitionKey(id)); // error: external-effect-in-transformation
      clients.firehose().putRecord(request -> request.deliveryStreamName(id)); // error: external-effect-in-transformation
      KinesisClient.create(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, SnsClient client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
