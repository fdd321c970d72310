// sortByKey ships its comparator, and a plain method reference is not serializable.
package cases;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

public class MethodRefComparatorInSortByKey {
  public static Object run(SparkSession spark) {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    return sc.parallelize(List.of(1, 2, 3), 2).mapToPair(n -> new Tuple2<>(n, n)).sortByKey(Integer::compare).keys().collect(); // error: captured-value // note: repeated-computation
  }
}
