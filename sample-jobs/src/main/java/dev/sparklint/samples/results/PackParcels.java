package dev.sparklint.samples.results;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Counts a partition for the head of its manifest, which leaves no parcel to list. */
public final class PackParcels {
  public static List<String> run(JavaSparkContext spark) {
    JavaRDD<String> parcels = spark.parallelize(List.of("P1", "P2", "P3", "P4"), 2);
    JavaRDD<String> manifests =
        parcels.mapPartitions(
            load -> {
              int count = 0;
              while (load.hasNext()) {
                load.next();
                count++;
              }
              List<String> manifest = new ArrayList<>();
              manifest.add(count + " parcels");
              load.forEachRemaining(manifest::add);
              return manifest.iterator();
            });
    return manifests.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("pack-parcels"))) {
      System.out.println(run(spark));
    }
  }
}
