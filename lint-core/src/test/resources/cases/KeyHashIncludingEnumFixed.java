// The key hashes the enum's ordinal, which is the same in every JVM.
package cases;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

public class KeyHashIncludingEnumFixed {
  enum Strand {
    FORWARD,
    REVERSE
  }

  static class Site implements Serializable {
    private final int position;
    private final Strand strand;

    Site(int position, Strand strand) {
      this.position = position;
      this.strand = strand;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Site site && site.position == position && site.strand == strand;
    }

    @Override
    public int hashCode() {
      return Objects.hash(position, strand.ordinal());
    }
  }

  public static Object run(SparkSession spark) {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    List<Integer> rows = IntStream.range(0, 320).boxed().collect(Collectors.toList());
    long groups =
        sc.parallelize(rows, 16)
            .mapToPair(row -> new Tuple2<>(new Site(row % 20, Strand.values()[row % 2]), 1))
            .reduceByKey(Integer::sum, 13)
            .count();
    return groups == 20 ? "one group per key" : "duplicate groups";
  }
}
