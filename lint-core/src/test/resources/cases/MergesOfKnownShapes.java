// Merges whose result depends on the partitions, each beside a sound one.
package cases;

import static org.apache.spark.sql.functions.*;

import java.io.Serializable;
import java.util.ArrayList;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Aggregator;
import scala.Tuple2;

public class MergesOfKnownShapes {
  static class Stats implements Serializable {
    double sum;
    long count;
  }

  static class FirstBufferOnly extends Aggregator<Long, Long, Long> {
    @Override public Long zero() { return 0L; }
    @Override public Long reduce(Long total, Long more) { return total + more; }
    @Override public Long merge(Long left, Long right) { return left; } // error: partition-dependent-result
    @Override public Long finish(Long total) { return total; }
    @Override public Encoder<Long> bufferEncoder() { return Encoders.LONG(); }
    @Override public Encoder<Long> outputEncoder() { return Encoders.LONG(); }
  }

  static Object aggregator(Dataset<Long> in) {
    return in.select(new FirstBufferOnly().toColumn());
  }

  static Object counts(JavaPairRDD<String, Integer> ones) {
    return ones.reduceByKey((a, b) -> a + 1); // error: partition-dependent-result
  }

  static Object countsInATuple(JavaPairRDD<String, Tuple2<Double, Integer>> sums) {
    return sums.reduceByKey((a, b) -> new Tuple2<>(a._1() + b._1(), a._2() + 1)); // error: partition-dependent-result
  }

  static Object countsInAField(JavaPairRDD<String, Stats> stats) {
    return stats.reduceByKey((a, b) -> { a.sum += b.sum; a.count++; return a; }); // error: partition-dependent-result
  }

  static Object addsBothFields(JavaPairRDD<String, Stats> stats) {
    return stats.reduceByKey((a, b) -> { a.sum += b.sum; a.count += b.count; return a; });
  }

  static Object countsInTheStep(JavaPairRDD<String, String> words) {
    return words.aggregateByKey(0L, (count, word) -> count + 1, Long::sum);
  }

  static Object stepUsedAsMerge(JavaRDD<Long> amounts) {
    return amounts.aggregate(0L, (count, amount) -> count + 1, (a, b) -> a + 1); // error: partition-dependent-result
  }

  static Object dropsAList(JavaPairRDD<String, String> words) {
    return words.aggregateByKey(new ArrayList<String>(), (list, word) -> { list.add(word); return list; }, (a, b) -> a); // error: partition-dependent-result
  }

  static Object keepsAnyOne(JavaPairRDD<String, String> words) {
    return words.aggregateByKey("", (kept, word) -> word, (a, b) -> a);
  }

  static Object subtracts(JavaRDD<Long> amounts) {
    return amounts.reduce((a, b) -> a - b); // error: partition-dependent-result
  }

  static Object startsEachKeyAtOne(JavaPairRDD<String, Integer> ones) {
    return ones.foldByKey(1, (a, b) -> a + b); // error: partition-dependent-result
  }

  static Object zeroThatTheStepDoesNotAdd(JavaPairRDD<String, Integer> prices) {
    return prices.aggregateByKey(0.8, (rate, price) -> rate * price, (a, b) -> a + b);
  }

  static Object productFromOne(JavaRDD<Long> factors) {
    return factors.fold(1L, (a, b) -> a * b);
  }

  static Object latestByOrder(Dataset<Row> events) {
    return events.orderBy(col("at").desc()).groupBy("user").agg(first("page")); // warning: partition-dependent-result
  }

  static Object latestByDeduplication(Dataset<Row> events) {
    return events.orderBy(col("at").desc()).dropDuplicates("user"); // warning: partition-dependent-result
  }

  static Object latestByValue(Dataset<Row> events) {
    return events.orderBy("at").groupBy("user").agg(max_by(col("page"), col("at")), size(collect_list("page")));
  }

  static Object sortedByItsOwnKey(Dataset<Row> events) {
    return events.orderBy("user").groupBy("user").agg(collect_list("page"));
  }
}
