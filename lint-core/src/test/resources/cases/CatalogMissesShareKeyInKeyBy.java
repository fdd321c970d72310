// keyBy calls a lookup with getOrDefault, so every miss lands in one partition.
package cases;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

public class CatalogMissesShareKeyInKeyBy {
  record Catalog(Map<Long, String> brands) implements Serializable {
    private static final String UNBRANDED = "unbranded";

    String brandOf(Long sku) {
      return brands.getOrDefault(sku, UNBRANDED);
    }
  }

  static Catalog catalog() {
    Map<Long, String> brands = new HashMap<>();
    for (long sku = 0; sku < 100; sku++) {
      brands.put(sku, "brand" + sku);
    }
    return new Catalog(brands);
  }

  static JavaPairRDD<String, Long> byBrand(JavaRDD<Long> skus, Catalog catalog) {
    return skus.keyBy(catalog::brandOf).partitionBy(new HashPartitioner(8)); // warning: hot-default-key
  }

  /** Shuffle records that each task read, largest first. */
  static List<Long> load(JavaRDD<?> rdd) {
    JavaRDD<Long> read = rdd.mapPartitions(rows -> {
      rows.forEachRemaining(row -> {});
      return List.of(TaskContext.get().taskMetrics().shuffleReadMetrics().recordsRead()).iterator();
    });
    return read.collect().stream().sorted(Comparator.reverseOrder()).toList();
  }

  public static Object run(SparkSession spark) {
    return load(byBrand(spark.range(0, 1000, 1, 4).javaRDD(), catalog()).values());
  }
}
