// A helper salts the key with Math.random, so halves read from two runs of the map side (as after a retry) lose rows.
package cases;

import java.util.HashSet;
import java.util.Set;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.SparkSession;

public class RandomSuffixFromKeyHelper {
  static class Salting {
    private static final int SALTS = 1000;

    static String salted(Long account) {
      return account + "#" + (int) (Math.random() * SALTS);
    }
  }

  public static Object run(SparkSession spark) {
    JavaPairRDD<String, Long> keyed = spark.range(0, 400, 1, 2).javaRDD().keyBy(Salting::salted); // note: repeated-computation
    Set<Long> read = new HashSet<>();
    for (int half = 0; half < 2; half++) {
      read.addAll(keyed.partitionBy(new HashPartitioner(2)).values().collectPartitions(new int[] {half})[0]); // warning: nondeterministic-key
    }
    return read.size() == 400 ? "all rows read" : "rows lost";
  }
}
