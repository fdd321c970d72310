package dev.sparklint.samples.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Makes a generator in each task, with a seed from its partition. */
public final class TraceIdsFixed {
  private static final long SEED = 42;

  public static List<String> run(JavaSparkContext spark) {
    JavaRDD<Integer> requests = spark.parallelize(IntStream.range(0, 40).boxed().toList(), 4);
    JavaRDD<String> traced =
        requests.mapPartitionsWithIndex(
            (partition, batch) -> {
              Random random = new Random(SEED + partition);
              List<String> ids = new ArrayList<>();
              batch.forEachRemaining(request -> ids.add(Long.toHexString(random.nextLong())));
              return ids.iterator();
            },
            false);
    return traced.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("trace-ids-fixed"))) {
      System.out.println(run(spark));
    }
  }
}
