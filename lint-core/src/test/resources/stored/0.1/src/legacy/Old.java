package legacy;

import org.apache.spark.api.java.JavaRDD;

public class Old {
  public static long tag(JavaRDD<String> lines, Thread owner) {
    return lines.map(line -> line + owner.getName()).count();
  }
}
