package shop;

import common.Patterns;
import org.apache.spark.api.java.JavaRDD;

class Job {
  static void bad(JavaRDD<String> ids) {
    Object content = Patterns.byType(new Patterns.Box(new Object(), true));
    ids.map(id -> id + content).count(); // error: captured-value
    Object mode = Patterns.byOwnEnum(Patterns.Mode.BAD);
    ids.map(id -> id + mode).count(); // error: captured-value
  }

  static long good(JavaRDD<String> ids) {
    Object[] all = {
      Patterns.byType(null),
      Patterns.byType(new Patterns.Box(new Object(), false)),
      Patterns.byType(new Object()),
      Patterns.byOwnEnum(Patterns.Mode.GOOD)
    };
    return ids.map(id -> id + all).count();
  }
}
