// Reused and cached records that are kept or changed, and ones that are copied.
package cases;

import com.google.common.collect.Lists;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

public class RecordsThatAreOneObject {
  static class Account implements Serializable {
    long cents;
    String label;

    Account(long cents) {
      this.cents = cents;
    }
  }

  static JavaPairRDD<LongWritable, Text> lines(JavaSparkContext sc) {
    return sc.hadoopFile("in", TextInputFormat.class, LongWritable.class, Text.class);
  }

  static long cached(JavaSparkContext sc) {
    return lines(sc).values().cache().count(); // error: aliased-record
  }

  static long cachedAsStrings(JavaSparkContext sc) {
    return lines(sc).values().map(Text::toString).cache().count();
  }

  static long gathered(JavaSparkContext sc) {
    return lines(sc).values().mapPartitions(part -> List.of(Lists.newArrayList(part).toString()).iterator()).count(); // error: aliased-record
  }

  static long gatheredAsCopies(JavaSparkContext sc) {
    return lines(sc).mapPartitions(part -> {
      List<Text> batch = new ArrayList<>();
      part.forEachRemaining(pair -> batch.add(new Text(pair._2())));
      return List.of(batch.size()).iterator();
    }).count();
  }

  static void oneAtATime(JavaSparkContext sc) {
    lines(sc).values().foreachPartition(part -> {
      List<Text> row = new ArrayList<>();
      java.util.Map<String, Text> context = new java.util.HashMap<>();
      while (part.hasNext()) {
        Text line = part.next();
        row.add(line);
        context.put("line", line);
        System.out.println(row + " " + context);
        row.clear();
      }
    });
  }

  static void chargedInPlace(JavaRDD<String> rows) {
    JavaRDD<Account> accounts = rows.map(row -> new Account(Long.parseLong(row))).cache();
    accounts.map(account -> account.cents -= 100).saveAsTextFile("a"); // error: aliased-record
    accounts.map(account -> account.cents).saveAsTextFile("b");
  }

  static void chargedLast(JavaRDD<String> rows) {
    JavaRDD<Account> accounts = rows.map(row -> new Account(Long.parseLong(row))).cache();
    accounts.map(account -> account.cents).saveAsTextFile("b");
    accounts.map(account -> account.cents -= 100).saveAsTextFile("a");
  }

  static void chargedInASerializedCache(JavaRDD<String> rows) {
    JavaRDD<Account> accounts = rows.map(row -> new Account(Long.parseLong(row))).persist(StorageLevel.MEMORY_ONLY_SER());
    accounts.map(account -> account.cents -= 100).saveAsTextFile("a");
    accounts.map(account -> account.cents).saveAsTextFile("b");
  }

  static void labelledInPlace(JavaRDD<String> rows) {
    JavaRDD<Account> accounts = rows.map(row -> new Account(Long.parseLong(row))).cache();
    accounts.map(account -> account.label = "seen").saveAsTextFile("a"); // warning: aliased-record
    accounts.map(account -> account.label).saveAsTextFile("b");
  }
}
