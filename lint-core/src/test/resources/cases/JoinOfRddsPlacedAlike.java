// An input that has the join's partitioner stays where it is.
package cases;

import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;

public class JoinOfRddsPlacedAlike {
  static class Raw {}

  static long alike(JavaPairRDD<String, String> left, JavaPairRDD<String, String> right) {
    Partitioner partitioner = new HashPartitioner(4);
    return left.partitionBy(partitioner).mapValues(value -> new Raw()).join(right, partitioner).count();
  }

  static long otherCount(JavaPairRDD<String, String> left, JavaPairRDD<String, String> right) {
    JavaPairRDD<String, Raw> placed = left.partitionBy(new HashPartitioner(4)).mapValues(value -> new Raw());
    return placed.join(right, 8).count(); // warning: unserializable-data
  }
}
