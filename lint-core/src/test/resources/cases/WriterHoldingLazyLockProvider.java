// The first job ships, then a commit fills an interface-typed field three objects down and the same job fails.
package cases;

import java.io.Serializable;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

public class WriterHoldingLazyLockProvider {
  interface LockProvider {
    void lock();

    void unlock();
  }

  static class LeaseLockProvider implements LockProvider {
    private final Semaphore lease = new Semaphore(1);

    @Override
    public void lock() {
      lease.acquireUninterruptibly();
    }

    @Override
    public void unlock() {
      lease.release();
    }
  }

  static class Transactions implements Serializable {
    private LockProvider provider;

    void commit() {
      if (provider == null) {
        provider = new LeaseLockProvider();
      }
      provider.lock();
      provider.unlock();
    }
  }

  static class Catalog implements Serializable {
    final Transactions transactions = new Transactions();
    final String root = "orders";
  }

  static class TableWriter implements Serializable {
    private final Catalog catalog = new Catalog();

    List<String> write(JavaRDD<Integer> buckets) {
      List<String> files = buckets.map(bucket -> catalog.root + "-" + bucket).collect(); // error: captured-receiver
      catalog.transactions.commit();
      return files;
    }
  }

  public static Object run(SparkSession spark) {
    JavaRDD<Integer> buckets = new JavaSparkContext(spark.sparkContext()).parallelize(List.of(1, 2), 2);
    TableWriter writer = new TableWriter();
    List<String> first = writer.write(buckets);
    try {
      return "first " + first + ", second " + writer.write(buckets);
    } catch (Exception e) {
      return "first " + first + ", second " + e.getCause().toString().lines().findFirst().orElse("");
    }
  }
}
