// A collected stream, a copy on first write and a thread's own array are the task's to change.
package cases;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

public class CopiesMadeInTask {
  static class Model implements Serializable {
    transient ThreadLocal<double[]> local;

    synchronized double[] scratch() {
      if (local == null) local = ThreadLocal.withInitial(() -> new double[1]);
      return local.get();
    }
  }

  static long collected(JavaRDD<String> lines, Broadcast<Map<String, List<String>>> known) {
    return lines.map(line -> {
      List<List<String>> copy = known.value().values().stream().collect(Collectors.toList());
      Collections.reverse(copy);
      copy.get(0).add(line); // error: broadcast-mutation
      return copy.size();
    }).count();
  }

  static int captured(JavaRDD<String> lines) {
    List<String> base = new ArrayList<>();
    lines.foreach(line -> base.stream().filter(line::equals).collect(Collectors.toList()).add(line));
    return base.size();
  }

  static long onFirstWrite(JavaRDD<String> lines, Broadcast<Map<String, String>> known) {
    return lines.map(line -> {
      Map<String, String> base = known.value();
      Map<String, String> own = base;
      for (String word : line.split(",")) {
        if (own == base) own = new HashMap<>(base);
        own.put(word, word);
      }
      return own.size();
    }).count();
  }

  static long perThread(JavaSparkContext context, JavaRDD<String> lines) {
    Broadcast<Model> model = context.broadcast(new Model());
    return lines.map(line -> model.value().scratch()[0] = line.length()).count();
  }
}
