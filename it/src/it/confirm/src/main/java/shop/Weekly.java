package shop;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

/** Another job of the same module, which is not run. */
public final class Weekly {
  private static int week;

  private Weekly() {}

  public static void main(String[] args) {
    week = args.length;
    try (JavaSparkContext spark = new JavaSparkContext()) {
      spark.parallelize(List.of(1)).map(day -> day + week).collect();
    }
  }
}
