package dev.sparklint.samples.results;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Draws ids from the driver's generator. Each task gets a copy, and draws the same ids. */
public final class TraceIds {
  private static final long SEED = 42;

  public static List<String> run(JavaSparkContext spark) {
    Random random = new Random(SEED);
    JavaRDD<Integer> requests = spark.parallelize(IntStream.range(0, 40).boxed().toList(), 4);
    return requests.map(request -> Long.toHexString(random.nextLong())).collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("trace-ids"))) {
      System.out.println(run(spark));
    }
  }
}
