package dev.sparklint.samples.laziness;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/** Destroys a broadcast after the filter that uses it is defined, but before it runs. */
public final class BlockSenders {
  public static List<String> run(JavaSparkContext spark) {
    Broadcast<List<String>> blocked = spark.broadcast(List.of("bot"));
    JavaRDD<String> senders = spark.parallelize(List.of("ann", "bot", "eve"), 2);
    JavaRDD<String> allowed = senders.filter(sender -> !blocked.value().contains(sender));
    blocked.destroy();
    return allowed.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("block-senders"))) {
      System.out.println(run(spark));
    }
  }
}
