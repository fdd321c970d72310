package shop;

import common.Shared;
import org.apache.spark.api.java.JavaRDD;

class Job {
  int offset;

  static long insertsLazily(JavaRDD<String> ids) {
    return ids.map(id -> Shared.insert(id)).count(); // error: external-effect-in-transformation
  }

  static long onlyComputes(JavaRDD<String> ids) {
    return ids.map(id -> Shared.size(id)).count();
  }

  long passesItself(JavaRDD<String> lines) {
    return Shared.run(lines, line -> offset); // error: captured-receiver
  }

  long passesNothing(JavaRDD<String> lines) {
    return Shared.run(lines, line -> 7);
  }
}
