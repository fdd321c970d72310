// A team's helpers for Spark.
package common;

import static org.apache.spark.sql.functions.*;

import java.io.Serializable;
import java.util.*;
import org.apache.spark.api.java.*;
import org.apache.spark.api.java.function.*;
import org.apache.spark.sql.*;

public class Pipes {
  public static long apply(JavaRDD<String> lines, Function<String, Integer> step) {
    return lines.map(step).count();
  }

  public static long applyPlain(JavaRDD<String> lines, java.util.function.Function<String, Integer> step) {
    return lines.map(step::apply).count();
  }

  public static java.util.function.Function<String, Integer> plain() {
    return String::length;
  }

  public static java.util.function.Function<String, Integer> marked() {
    return (java.util.function.Function<String, Integer> & Serializable) String::length;
  }

  public static long spread(Dataset<Row> rows, String key) {
    return rows.repartition(200, col(key)).collectAsList().size();
  }

  public static String ranks(String over) {
    return "SELECT /*+ REPARTITION(64, feed) */ * FROM (SELECT " + over + " AS feed, rank() OVER (PARTITION BY id ORDER BY day) FROM t)";
  }

  public static Object twoHazardsInOneText(SparkSession spark) {
    return spark.sql("WITH a AS (SELECT *, year(current_date()) AS k FROM t WHERE shop = 7), b AS (SELECT /*+ REPARTITION(64, k) */ * FROM a)"
        + " SELECT *, rank() OVER (PARTITION BY shop ORDER BY day) AS r FROM b").collectAsList();
  }

  public static class Tagger {
    private int offset = 1;

    public Function<String, Integer> bound() {
      return this::shift;
    }

    public Function<String, Integer> lambda() {
      return line -> line.length() + offset;
    }

    public Function<String, Integer> copied() {
      int copy = offset;
      return line -> line.length() + copy;
    }

    public Function<String, Integer> anonymous() {
      return new Function<String, Integer>() {
        public Integer call(String line) {
          return offset;
        }
      };
    }

    public static Function<String, Integer> free(int by) {
      return new Function<String, Integer>() {
        public Integer call(String line) {
          return by;
        }
      };
    }

    private int shift(String line) {
      return offset;
    }

    public class Inner implements Function<String, Integer> {
      public Integer call(String line) {
        return offset++;
      }
    }
  }

  public abstract static class Base {
    protected abstract Function<String, Integer> step();

    public long run(JavaRDD<String> lines) {
      return lines.map(step()).count();
    }
  }

  // A program of the jar's own, which nothing in the project calls.
  public static void main(String[] args) {
    new JavaSparkContext("local", "demo").textFile("in").map(new Tagger().lambda()).count();
  }
}
