package shop;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.when;

import java.io.IOException;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;

/** A job with a hazard for each verdict. It ends by throwing. */
public final class Nightly {
  private static int taxPercent;

  private final int offset;

  private Nightly(int offset) {
    this.offset = offset;
  }

  public static void main(String[] args) throws IOException {
    taxPercent = Integer.parseInt(args[0]);
    try (SparkSession session = SparkSession.builder().appName(args[1]).getOrCreate()) {
      JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
      JavaRDD<Integer> prices = spark.parallelize(List.of(100, 200), 2);
      System.out.println("gross " + prices.map(net -> net + net * taxPercent / 100).collect());
      countTwice(spark, prices);
      countOnce(spark, prices);
            spread(session);
      Ledger.run(session);
      parse(spark);
      if (args.length > 2) {
        new Nightly(1).backfill(prices);
      }
      new Nightly(7).shift(prices);
    }
  }

  private static void countTwice(JavaSparkContext spark, JavaRDD<Integer> prices) {
    LongAccumulator twice = spark.sc().longAccumulator("twice");
    JavaRDD<Integer> seen =
        prices.map(
            price -> {
              twice.add(1);
              return price;
            });
    seen.count();
    seen.collect();
  }

  private static void countOnce(JavaSparkContext spark, JavaRDD<Integer> prices) {
    LongAccumulator once = spark.sc().longAccumulator("once");
    JavaRDD<Integer> seen =
        prices.map(
            price -> {
              once.add(1);
              return price;
            });
    seen.cache();
    seen.count();
    seen.collect();
  }

  private static void spread(SparkSession session) {
    session
        .range(1_000)
        .withColumn("shop", when(col("id").mod(10).lt(9), 0).otherwise(col("id")))
        .repartition(4, col("shop"))
        .collectAsList();
  }

  private static void parse(JavaSparkContext spark) {
    try {
      spark.parallelize(List.of("n/a"), 1).map(text -> Integer.parseInt(text)).collect();
    } catch (Exception ignored) {
      // A failure that the job hides is still reported.
    }
  }

  private void backfill(JavaRDD<Integer> prices) {
    System.out.println(prices.map(price -> price - offset).collect());
  }

  private void shift(JavaRDD<Integer> prices) {
    System.out.println(prices.map(price -> price + offset).collect());
  }
}
