// A custom accumulator is fed through a helper from foreach only, and the transformation beside it leaves it alone.
package cases;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.AccumulatorV2;

public class CustomAccumulatorInAuditAction {
  static class ReasonCounts extends AccumulatorV2<String, Map<String, Long>> {
    private final Map<String, Long> counts = new TreeMap<>();

    @Override public boolean isZero() { return counts.isEmpty(); }
    @Override public void reset() { counts.clear(); }
    @Override public void add(String reason) { counts.merge(reason, 1L, Long::sum); }
    @Override public Map<String, Long> value() { return counts; }

    @Override
    public AccumulatorV2<String, Map<String, Long>> copy() {
      ReasonCounts copy = new ReasonCounts();
      copy.merge(this);
      return copy;
    }

    @Override
    public void merge(AccumulatorV2<String, Map<String, Long>> other) {
      other.value().forEach((reason, count) -> counts.merge(reason, count, Long::sum));
    }
  }

  record Auditor(ReasonCounts rejects) implements Serializable {
    boolean isValid(String field) {
      return field.matches("\\d+");
    }

    void audit(String field) {
      if (!isValid(field)) {
        rejects.add(field.isEmpty() ? "empty" : "text");
      }
    }
  }

  public static Object run(SparkSession spark) {
    JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());
    ReasonCounts rejects = new ReasonCounts();
    spark.sparkContext().register(rejects, "rejects");
    Auditor auditor = new Auditor(rejects);
    JavaRDD<String> fields = sc.parallelize(List.of("1", "", "x", "4"), 2);
    fields.foreach(auditor::audit);
    JavaRDD<String> valid = fields.filter(auditor::isValid); // note: repeated-computation
    return valid.count() + " valid " + valid.collect() + ", " + rejects.value();
  }
}
