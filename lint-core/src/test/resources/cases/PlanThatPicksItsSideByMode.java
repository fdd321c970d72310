// Shared code that dispatches on a mode, far below the function, is meant for the driver; a direct use is not.
package cases;

import java.io.Serializable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

public class PlanThatPicksItsSideByMode {
  record Plan(boolean distributed) implements Serializable {
    long evaluate(long n) {
      return select(n);
    }

    long select(long n) {
      return distributed ? onCluster(n) : n;
    }

    long onCluster(long n) {
      return SparkSession.active().range(n).count();
    }
  }

  static long byMode(JavaRDD<Long> sizes, Plan plan) {
    return sizes.map(n -> plan.evaluate(n)).count(); // unknown
  }

  static long always(JavaRDD<Long> sizes, Plan plan) {
    return sizes.map(n -> plan.onCluster(n)).count(); // error: driver-api-in-task
  }
}
