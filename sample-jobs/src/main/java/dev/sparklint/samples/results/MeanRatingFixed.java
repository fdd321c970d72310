package dev.sparklint.samples.results;

import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Adds up sums and counts, and divides at the end. */
public final class MeanRatingFixed {
  public static Map<String, Double> run(JavaSparkContext spark, int partitions) {
    List<Tuple2<String, Double>> reviews =
        List.of(
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 1.0),
            new Tuple2<>("inn", 5.0));
    JavaPairRDD<String, Double> ratings = spark.parallelizePairs(reviews, partitions);
    return ratings
        .mapValues(rating -> new Tuple2<>(rating, 1))
        .reduceByKey((a, b) -> new Tuple2<>(a._1() + b._1(), a._2() + b._2()))
        .mapValues(total -> total._1() / total._2())
        .collectAsMap();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("mean-rating-fixed"))) {
      System.out.println(run(spark, Integer.parseInt(args[0])));
    }
  }
}
