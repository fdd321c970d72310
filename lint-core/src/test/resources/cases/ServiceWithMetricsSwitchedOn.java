// A serializable service owns a metrics holder whose timer exists only when a flag is set.
package cases;

import com.codahale.metrics.Timer;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

public class ServiceWithMetricsSwitchedOn {
  static class IngestMetrics implements Serializable {
    private Timer batchTimer;

    IngestMetrics(boolean enabled) {
      if (enabled) {
        batchTimer = new Timer();
      }
    }

    void recordBatch(long nanos) {
      if (batchTimer != null) {
        batchTimer.update(nanos, TimeUnit.NANOSECONDS);
      }
    }
  }

  static class IngestService implements Serializable {
    private final String tenant;
    private final IngestMetrics metrics;

    IngestService(String tenant, boolean withMetrics) {
      this.tenant = tenant;
      this.metrics = new IngestMetrics(withMetrics);
    }

    List<String> ingest(JavaRDD<String> ids) {
      long start = System.nanoTime();
      List<String> keys = ids.map(this::qualify).collect(); // error: captured-receiver
      metrics.recordBatch(System.nanoTime() - start);
      return keys;
    }

    private String qualify(String id) {
      return tenant + "/" + id;
    }
  }

  public static Object run(SparkSession spark) {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    return new IngestService("north", true).ingest(sc.parallelize(List.of("a", "b"), 2));
  }
}
