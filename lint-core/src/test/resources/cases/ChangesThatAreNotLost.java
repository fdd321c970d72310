// A task returns its changed copy, or borrows from a pool of its own JVM.
package cases;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.api.java.JavaRDD;

public class ChangesThatAreNotLost {
  static final Queue<StringWriter> IDLE = new ConcurrentLinkedQueue<>();
  static final Queue<String> SEEN = new ConcurrentLinkedQueue<>();

  static double returned(JavaRDD<String> lines) {
    double[] weights = new double[1];
    List<double[]> parts = lines.mapPartitions(rows -> {
      rows.forEachRemaining(row -> weights[0] += row.length());
      return List.of(weights).iterator();
    }).collect();
    weights[0] = parts.get(0)[0];
    return weights[0];
  }

  static double onlyItsValueReturned(JavaRDD<String> lines) {
    double[] total = new double[1];
    lines.map(line -> total[0] += line.length()).count(); // error: lost-update
    return total[0];
  }

  static int pooled(JavaRDD<String> lines) throws IOException {
    lines.foreach(line -> {
      StringWriter idle = IDLE.poll();
      IDLE.add(idle == null ? new StringWriter() : idle);
      SEEN.add(line); // error: lost-update
    });
    for (StringWriter writer : IDLE) writer.close();
    return SEEN.size();
  }
}
