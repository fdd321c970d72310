// A task returns its copy of a collector, and with it the part that it changed.
package cases;

import java.io.Serializable;
import java.util.*;
import org.apache.spark.api.java.JavaRDD;

public class CollectorReturnedWithItsParts {
  static class Part implements Serializable {
    final List<String> seen = new ArrayList<>();
  }

  static class Collector implements Serializable {
    final Part part = new Part();

    int size() { return part.seen.size(); }
  }

  static int returned(JavaRDD<String> lines) {
    Collector collector = new Collector();
    List<Collector> filled = lines.mapPartitions(each -> {
      each.forEachRemaining(line -> collector.part.seen.add(line));
      return List.of(collector).iterator();
    }).collect();
    return collector.size() + filled.get(0).size();
  }

  static int dropped(JavaRDD<String> lines) {
    Collector collector = new Collector();
    lines.foreachPartition(each -> each.forEachRemaining(line -> collector.part.seen.add(line))); // error: lost-update
    return collector.size();
  }
}
