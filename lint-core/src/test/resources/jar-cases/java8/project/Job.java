package shop;

import common.*;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.*;

class Job {
  int offset;

  static long insertsLazily(JavaRDD<String> ids) {
    return ids.map(id -> Orders.insert(id)).count(); // error: external-effect-in-transformation // warning: resource-per-record
  }

  static long onlyComputes(JavaRDD<String> ids) {
    return ids.map(id -> Orders.size(id)).count();
  }

  static void fillsStatic(JavaRDD<String> ids) {
    ids.foreach(id -> Orders.count(id)); // warning: shared-unsafe-static
  }

  static void fillsStaticUnderLock(JavaRDD<String> ids) {
    ids.foreach(id -> Orders.countLocked(id));
    ids.foreach(id -> Orders.countInTurn(id));
  }

  long passesItself(JavaRDD<String> lines) {
    return Pipes.apply(lines, line -> offset); // error: captured-receiver
  }

  long passesNothing(JavaRDD<String> lines) {
    return Pipes.apply(lines, line -> 7);
  }

  static void functions(JavaRDD<String> lines) {
    Pipes.applyPlain(lines, Pipes.marked());
    lines.map(new Pipes.Tagger().copied()).count();
    lines.map(Pipes.Tagger.free(2)).count();
  }

  static void plainFunction(JavaRDD<String> lines) {
    Pipes.applyPlain(lines, Pipes.plain()); // error: captured-value
  }

  static void boundReference(JavaRDD<String> lines) {
    lines.map(new Pipes.Tagger().bound()).count(); // error: captured-receiver
  }

  static void lambdaOfInstance(JavaRDD<String> lines) {
    lines.map(new Pipes.Tagger().lambda()).count(); // error: captured-receiver
  }

  static void anonymousClass(JavaRDD<String> lines) {
    lines.map(new Pipes.Tagger().anonymous()).count(); // error: captured-receiver
  }

  static void innerClass(JavaRDD<String> lines) {
    lines.map(new Pipes.Tagger().new Inner()).count(); // error: captured-receiver
  }

  static void constantKey(SparkSession spark) {
    Pipes.spread(spark.table("t").withColumn("feed", functions.lit("web")), "feed"); // error: constant-key
  }

  static void realKey(SparkSession spark) {
    Pipes.spread(spark.table("t").withColumn("feed", functions.lit("web")), "id");
  }

  static void sqlOfTheJar(SparkSession spark) {
    spark.sql(Pipes.ranks("'web'")).collectAsList(); // error: constant-key
    spark.sql(Pipes.ranks("channel")).collectAsList();
    Pipes.twoHazardsInOneText(spark); // error: constant-key // error: constant-key
  }

  static class Heir extends Pipes.Base {
    int by;

    protected Function<String, Integer> step() {
      return line -> by; // error: captured-receiver
    }

    static void start(JavaRDD<String> lines) {
      new Heir().run(lines);
    }
  }

  static void badPicks(JavaRDD<String> lines) {
    Object text = Picks.byString("Aa");
    lines.map(line -> line + text).count(); // error: captured-value
    Object mode = Picks.byEnum(Picks.Mode.BAD);
    lines.map(line -> line + mode).count(); // error: captured-value
    Object letter = Picks.byChar('b');
    lines.map(line -> line + letter).count(); // error: captured-value
    Object joined = Picks.byConcat("a", true, 'b');
    lines.map(line -> line + joined).count(); // error: captured-value
    Object slot = Picks.inOneSlot(true);
    lines.map(line -> line + slot).count(); // error: captured-value
    Object last = Picks.afterFinally(true);
    lines.map(line -> line + last).count(); // error: captured-value
    Object kept = Picks.throughAccessor(new Picks.Bad());
    lines.map(line -> line + kept).count(); // error: captured-value
  }

  static long goodPicks(JavaRDD<String> lines) {
    Object[] all = {
      Picks.byString("BB"),
      Picks.byString("c"),
      Picks.byEnum(Picks.Mode.GOOD),
      Picks.byEnum(Picks.Mode.OTHER),
      Picks.byChar('g'),
      Picks.byConcat("a", false, 'b'),
      Picks.inOneSlot(false),
      Picks.afterFinally(false),
      Picks.unlessAsserted(),
      Picks.throughAccessor("good")
    };
    return lines.map(line -> line + all).count();
  }
}
