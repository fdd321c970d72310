// A join keeps its input's partitioner, reduced keys cannot skew, and two enum constants are two values.
package cases;

import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

public class KeysAfterAnEarlierShuffle {
  enum Tier { FREE, PAID }

  static class ByOrdinal extends Partitioner {
    @Override
    public int numPartitions() {
      return 2;
    }

    @Override
    public int getPartition(Object key) {
      return ((Tier) key).ordinal();
    }
  }

  static long inherited(JavaPairRDD<Tier, Long> sales, JavaPairRDD<Tier, Long> refunds) {
    return sales.reduceByKey(new ByOrdinal(), Long::sum).cache().join(refunds).count();
  }

  static long hashed(JavaPairRDD<Tier, Long> sales, JavaPairRDD<Tier, Long> refunds) {
    return sales.join(refunds).count(); // error: unstable-key-hash
  }

  static long reduced(JavaRDD<String> lines) {
    return lines.mapToPair(line -> new Tuple2<>(line.isEmpty(), 1L)).reduceByKey(Long::sum).sortByKey().count();
  }

  static long twoConstants(JavaRDD<String> lines) {
    return lines.mapToPair(line -> new Tuple2<>(line.isEmpty() ? Tier.FREE : Tier.PAID, 1L)) // note: repeated-computation
        .sortByKey().count(); // warning: low-cardinality-key
  }
}
