package shop;

import org.apache.spark.api.java.JavaRDD;

class Tags {
  static long tag(JavaRDD<String> lines, Object label) {
    return lines.map(line -> line + label).count();
  }
}
