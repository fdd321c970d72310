package shop;

import common.Orders;
import org.apache.spark.api.java.JavaRDD;

public class Job {
  static long saves(JavaRDD<String> ids) {
    return ids.map(id -> Orders.insert(id)).count();
  }

  static long measures(JavaRDD<String> ids) {
    return ids.map(id -> Orders.size(id)).count();
  }
}
