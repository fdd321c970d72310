package shop;

import common.Keys;
import org.apache.spark.api.java.JavaRDD;

class Job {
  static long hashesAnEnum(JavaRDD<String> ids) {
    return ids.groupBy(id -> new Keys.ByChannel(Keys.Channel.valueOf(id), id)).count(); // error: unstable-key-hash
  }

  static long hashesStrings(JavaRDD<String> ids) {
    return ids.groupBy(id -> new Keys.ByName(id, id)).count();
  }

  static void unwraps(JavaRDD<String> ids) {
    Object bad = Keys.unwrap(new Keys.Holder(new Object()), 1);
    ids.map(id -> id + bad).count(); // error: captured-value
    Object good = Keys.unwrap(new Keys.Holder(new Object()), 2);
    ids.map(id -> id + good).count();
  }
}
