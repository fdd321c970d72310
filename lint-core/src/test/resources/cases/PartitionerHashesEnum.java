// A partitioner of one's own is as stable as the hashes that it asks for.
package cases;

import java.io.Serializable;
import java.util.Objects;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;

public class PartitionerHashesEnum {
  enum Tier { FREE, PAID }

  record Key(Tier tier, String id) implements Serializable {}

  static class ByBoth extends Partitioner {
    public int numPartitions() { return 8; }
    public int getPartition(Object key) { return Math.floorMod(Objects.hash(((Key) key).tier(), ((Key) key).id()), 8); }
  }

  static class ById extends Partitioner {
    public int numPartitions() { return 8; }
    public int getPartition(Object key) { return Math.floorMod(((Key) key).id().hashCode(), 8); }
  }

  static long run(JavaPairRDD<Key, String> events) {
    events.groupByKey(new ByBoth()).count(); // error: unstable-key-hash
    return events.groupByKey(new ById()).count();
  }
}
