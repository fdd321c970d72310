// The producer is made per partition, and the latch is captured only by the body that stays on the driver.
package cases;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.streaming.Durations;
import org.apache.spark.streaming.api.java.JavaDStream;
import org.apache.spark.streaming.api.java.JavaStreamingContext;

public class ProducerMadeInForeachRddFixed {
  static class Producer implements AutoCloseable {
    private final BufferedWriter out;

    Producer(String queue) throws IOException {
      out = Files.newBufferedWriter(Files.createTempFile(Paths.get(queue), "batch", ".txt"));
    }

    void send(String message) throws IOException {
      out.write(message + "\n");
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }

  static void forward(JavaDStream<String> alerts, String queue, CountDownLatch batchDone) {
    alerts.foreachRDD(
        batch -> {
          batch.foreachPartition(
              part -> {
                try (Producer producer = new Producer(queue)) {
                  while (part.hasNext()) {
                    producer.send(part.next());
                  }
                }
              });
          batchDone.countDown();
        });
  }

  public static Object run(SparkSession spark) throws Exception {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    Path queue = Files.createTempDirectory("case");
    JavaStreamingContext streaming = new JavaStreamingContext(sc, Durations.milliseconds(500));
    Queue<JavaRDD<String>> batches = new LinkedList<>(List.of(sc.parallelize(List.of("a", "b", "c"), 2)));
    CountDownLatch batchDone = new CountDownLatch(1);
    try {
      forward(streaming.queueStream(batches), queue.toString(), batchDone);
      streaming.start();
      for (int i = 0; i < 300 && batchDone.getCount() > 0; i++) {
        streaming.awaitTerminationOrTimeout(100);
      }
    } finally {
      streaming.stop(false);
    }
    int sent = 0;
    for (String file : queue.toFile().list()) {
      sent += Files.readAllLines(queue.resolve(file)).size();
    }
    return sent + " sent";
  }
}
