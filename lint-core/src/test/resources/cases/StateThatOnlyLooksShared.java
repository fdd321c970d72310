// A value that the driver took out of a broadcast, a copied generator and a constructor's constant static.
package cases;

import java.text.*;
import java.util.*;
import org.apache.spark.api.java.*;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

public class StateThatOnlyLooksShared {
  static void unwrapped(JavaRDD<String> in, Broadcast<ArrayList<String>> names) {
    ArrayList<String> own = names.value();
    in.foreach(name -> own.add(name));
  }

  static long copiedGenerator(JavaRDD<String> in) {
    Random random = new Random();
    return in.mapToPair(row -> new Tuple2<>(random.nextLong(), row)).groupByKey().count(); // warning: copied-random-state
  }

  static class Score implements java.io.Serializable {
    static DecimalFormat format;

    Score() { format = new DecimalFormat("#.00"); }
  }

  static String constantStatic(JavaRDD<String> in) {
    return in.map(row -> new Score()).count() + Score.format.format(1.0);
  }

  static final SimpleDateFormat DAY = new SimpleDateFormat("yyyy-MM-dd");

  static long stamped(JavaRDD<Long> in) {
    return in.map(n -> DAY.format(new Date())).count() // note: shared-unsafe-static
        + in.map(n -> DAY.format(new Date(n))).count(); // warning: shared-unsafe-static
  }
}
