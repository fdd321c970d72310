// Random values, times and row numbers that two readers depend on, and that only one does.
package cases;

import static org.apache.spark.sql.functions.*;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;
import scala.Tuple2;

public class ValuesThatDifferBetweenActions {
  public static class Ticket implements Serializable {
    private final String name;
    private final String code;

    Ticket(String name, String code) {
      this.name = name;
      this.code = code;
    }

    public String getName() { return name; }
    public String getCode() { return code; }
  }

  static UserDefinedFunction newId() {
    return udf((UDF0<String>) () -> UUID.randomUUID().toString(), DataTypes.StringType).asNondeterministic();
  }

  static void markedAndWrittenTwice(Dataset<Row> in) {
    Dataset<Row> keyed = in.withColumn("key", newId().apply()); // error: nondeterministic-reuse
    keyed.select("key", "name").write().json("a");
    keyed.where("amount > 0").write().json("b");
  }

  static void persisted(Dataset<Row> in) {
    Dataset<Row> keyed = in.withColumn("key", newId().apply()).persist(); // note: nondeterministic-reuse
    keyed.write().json("a");
    keyed.write().json("b");
  }

  static void onlyOneOutputHasIt(Dataset<Row> in) {
    Dataset<Row> keyed = in.withColumn("key", newId().apply());
    keyed.write().json("a");
    keyed.select("name").write().json("b");
    keyed.show();
  }

  static void checkedForNullsFirst(Dataset<Row> in) {
    Dataset<Row> keyed = in.withColumn("key", newId().apply()); // note: repeated-computation
    if (keyed.where("key is null").count() > 0) throw new IllegalStateException();
    keyed.write().json("a");
  }

  static void eachRowGoesToOneOutput(Dataset<Row> in) {
    Dataset<Row> keyed = in.withColumn("key", newId().apply());
    keyed.where("valid").write().json("a");
    keyed.where("not valid").write().json("b");
  }

  static void eachRecordGoesToOneOutput(JavaRDD<String> in) {
    JavaPairRDD<String, String> keyed = in.mapToPair(name -> new Tuple2<>(name, UUID.randomUUID().toString())); // note: repeated-computation
    keyed.filter(pair -> pair._1().isEmpty()).saveAsTextFile("a");
    keyed.filter(pair -> !pair._1().isEmpty()).saveAsTextFile("b");
  }

  static void otherFieldOfABean(Dataset<String> names) {
    Dataset<Ticket> tickets = names.map((MapFunction<String, Ticket>) name -> new Ticket(name, UUID.randomUUID().toString()), Encoders.bean(Ticket.class)); // note: repeated-computation
    tickets.write().json("a");
    tickets.select("name").write().json("b");
  }

  static void keptByAShuffle(JavaRDD<String> in) {
    JavaRDD<String> tagged = in.map(name -> name + UUID.randomUUID()).repartition(4);
    tagged.saveAsTextFile("a");
    tagged.saveAsTextFile("b");
  }

  static void stampedInTheTask(JavaRDD<String> in) {
    JavaRDD<String> stamped = in.map(name -> name + Instant.now()); // warning: nondeterministic-reuse
    stamped.saveAsTextFile("a");
    stamped.saveAsTextFile("b");
  }

  static void datedInTheTask(JavaRDD<String> in) {
    JavaRDD<String> dated = in.map(name -> name + LocalDate.now()); // note: repeated-computation
    dated.saveAsTextFile("a");
    dated.saveAsTextFile("b");
  }

  static void limitWithoutOrder(Dataset<Row> in) {
    Dataset<Row> some = in.repartition(8).limit(1000); // warning: nondeterministic-reuse
    some.write().json("a");
    some.write().json("b");
  }

  static void seededOnStableInput(SparkSession spark) {
    Dataset<Row> drawn = spark.read().parquet("in").withColumn("draw", rand());
    drawn.where(col("draw").lt(0.5)).write().json("a");
    drawn.where(col("draw").geq(0.5)).write().json("b");
  }
}
