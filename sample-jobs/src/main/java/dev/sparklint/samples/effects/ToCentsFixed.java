package dev.sparklint.samples.effects;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

/** Counts in an action, where Spark applies each update once. */
public final class ToCentsFixed {
  public static List<Progress> run(JavaSparkContext spark) {
    LongAccumulator converted = spark.sc().longAccumulator("converted");
    JavaRDD<Integer> cents = spark.parallelize(List.of(1, 2, 3), 2).map(n -> n * 100).cache();
    cents.foreach(amount -> converted.add(1));
    Progress first = Progress.after(cents.collect(), converted);
    Progress second = Progress.after(cents.collect(), converted);
    return List.of(first, second);
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("to-cents-fixed"))) {
      System.out.println(run(spark));
    }
  }
}
