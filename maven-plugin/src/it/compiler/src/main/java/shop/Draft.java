package shop;

import org.apache.spark.api.java.JavaRDD;

class Draft {
  final int offset = Integer.getInteger("offset", 7);

  JavaRDD<Integer> shift(JavaRDD<Integer> numbers) {
    return numbers.map(n -> n + offset)
  }
}
