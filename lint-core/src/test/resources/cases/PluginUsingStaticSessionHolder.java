// A plug-in reaches the session through a static holder, and the framework calls it inside mapPartitions.
package cases;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.sql.SparkSession;

public class PluginUsingStaticSessionHolder {
  static class Sessions {
    private static SparkSession current;

    static void bind(SparkSession session) {
      current = session;
    }

    static SparkSession get() {
      return current;
    }
  }

  interface KeyStore extends Serializable {
    boolean exists(long key);
  }

  static class SqlKeyStore implements KeyStore {
    @Override
    public boolean exists(long key) {
      return !Sessions.get().range(0, 5, 1, 1).where("id = " + key).collectAsList().isEmpty();
    }
  }

  static class KeepNew implements FlatMapFunction<Iterator<Long>, Long> {
    private final KeyStore store;

    KeepNew(KeyStore store) {
      this.store = store;
    }

    @Override
    public Iterator<Long> call(Iterator<Long> keys) {
      List<Long> fresh = new ArrayList<>();
      keys.forEachRemaining( // error: driver-api-in-task // error: driver-initialized-static
          key -> {
            if (!store.exists(key)) {
              fresh.add(key);
            }
          });
      return fresh.iterator();
    }
  }

  public static Object run(SparkSession spark) {
    Sessions.bind(spark);
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    // One partition only: with two, the nested jobs would wait for a free core on local[2].
    return sc.parallelize(List.of(3L, 9L), 1).mapPartitions(new KeepNew(new SqlKeyStore())).collect();
  }
}
