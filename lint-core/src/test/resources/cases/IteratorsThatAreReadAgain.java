// A partition's or a group's iterator that is read after its end, and ones that are read in parts.
package cases;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;

public class IteratorsThatAreReadAgain {
  static int sizeOf(Iterator<?> rows) {
    int size = 0;
    while (rows.hasNext()) {
      rows.next();
      size++;
    }
    return size;
  }

  static void countedInAHelper(JavaRDD<String> rows) {
    rows.foreachPartition(part -> {
      System.out.println(sizeOf(part));
      part.forEachRemaining(System.err::println); // error: iterator-consumed-twice
    });
  }

  static void countedTwiceByOneHelper(JavaRDD<String> rows) {
    rows.foreachPartition(part -> {
      System.out.println(sizeOf(part));
      System.out.println(sizeOf(part)); // error: iterator-consumed-twice
    });
  }

  static Dataset<String> group(Dataset<String> rows) {
    return rows.groupByKey((MapFunction<String, String>) row -> row, Encoders.STRING())
        .flatMapGroups((FlatMapGroupsFunction<String, String, String>) (key, values) -> {
          int size = Iterators.size(values);
          return Iterators.transform(values, value -> value + size); // error: iterator-consumed-twice
        }, Encoders.STRING());
  }

  static JavaRDD<String> handedBack(JavaRDD<String> rows) {
    return rows.mapPartitions(part -> { // warning: iterator-consumed-twice
      part.forEachRemaining(System.err::println);
      return part;
    });
  }

  static class Summary implements Iterator<Integer> {
    private final Iterator<String> rows;
    private Iterator<Integer> results;

    Summary(Iterator<String> rows) {
      this.rows = rows;
    }

    @Override public boolean hasNext() {
      if (results == null) results = List.of(sizeOf(rows)).iterator();
      return results.hasNext();
    }

    @Override public Integer next() {
      if (results == null) results = List.of(sizeOf(rows)).iterator();
      return results.next();
    }
  }

  static JavaRDD<Integer> drainedOnFirstUse(JavaRDD<String> rows) {
    return rows.mapPartitions(Summary::new);
  }

  static void headerThenTheRest(JavaRDD<String> rows) {
    rows.foreachPartition(part -> {
      while (part.hasNext()) {
        if (part.next().isEmpty()) break;
      }
      part.forEachRemaining(System.err::println);
    });
  }

  static void inBatches(JavaRDD<String> rows) {
    rows.foreachPartition(part -> {
      while (part.hasNext()) {
        List<String> batch = new ArrayList<>();
        while (part.hasNext() && batch.size() < 100) batch.add(part.next());
        System.out.println(batch);
      }
    });
  }

  static JavaRDD<String> twoIterators(JavaRDD<String> left, JavaRDD<String> right) {
    return left.zipPartitions(right, (first, second) -> {
      int size = Iterators.size(first);
      return Iterators.transform(second, value -> value + size);
    });
  }
}
