package dev.sparklint.samples.results;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Reads the partition once, and counts what it has listed. */
public final class PackParcelsFixed {
  public static List<String> run(JavaSparkContext spark) {
    JavaRDD<String> parcels = spark.parallelize(List.of("P1", "P2", "P3", "P4"), 2);
    JavaRDD<String> manifests =
        parcels.mapPartitions(
            load -> {
              List<String> manifest = new ArrayList<>();
              load.forEachRemaining(manifest::add);
              manifest.add(0, manifest.size() + " parcels");
              return manifest.iterator();
            });
    return manifests.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("pack-parcels-fixed"))) {
      System.out.println(run(spark));
    }
  }
}
