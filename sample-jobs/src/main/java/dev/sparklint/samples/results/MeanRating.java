package dev.sparklint.samples.results;

import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Averages ratings two at a time, so the mean changes with the number of partitions. */
public final class MeanRating {
  public static Map<String, Double> run(JavaSparkContext spark, int partitions) {
    List<Tuple2<String, Double>> reviews =
        List.of(
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 5.0));
    JavaPairRDD<String, Double> ratings = spark.parallelizePairs(reviews, partitions);
    return ratings.reduceByKey((a, b) -> (a + b) / 2).collectAsMap();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("mean-rating"))) {
      System.out.println(run(spark, Integer.parseInt(args[0])));
    }
  }
}
