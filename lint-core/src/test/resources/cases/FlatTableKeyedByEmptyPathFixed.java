// A layout without partitions is coalesced and never reaches the shuffle by path.
package cases;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

public class FlatTableKeyedByEmptyPathFixed {
  interface Layout extends Serializable {
    boolean partitioned();

    String pathOf(int row);
  }

  static class FlatLayout implements Layout {
    private static final String NO_PATH = "";

    @Override
    public boolean partitioned() {
      return false;
    }

    @Override
    public String pathOf(int row) {
      return NO_PATH;
    }
  }

  static JavaRDD<Integer> arrange(JavaRDD<Integer> rows, Layout layout, int writers) {
    if (!layout.partitioned()) {
      return rows.coalesce(writers);
    }
    return rows.keyBy(layout::pathOf).partitionBy(new HashPartitioner(writers)).values();
  }

  private static List<Integer> rowsPerPartition(JavaRDD<?> rows) {
    return rows.glom().map(List::size).collect();
  }

  public static Object run(SparkSession spark) {
    List<Integer> rows = IntStream.range(0, 400).boxed().collect(Collectors.toList());
    return rowsPerPartition(arrange(new JavaSparkContext(spark.sparkContext()).parallelize(rows, 8), new FlatLayout(), 4));
  }
}
