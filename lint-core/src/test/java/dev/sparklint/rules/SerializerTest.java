package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.testing.Linted;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The data serializer changes the verdict on records, and never the one on closures. */
class SerializerTest {
  private static final String JOB =
      """
      import java.io.*;
      import java.util.*;
      import org.apache.spark.SparkConf;
      import org.apache.spark.api.java.*;

      class Job {
        static class Plain { int n; }
        record Point(int x) implements Serializable {}
        static class Cached implements Serializable {
          transient StringBuilder text;
          Cached(int n) { text = new StringBuilder(); }
          private void readObject(ObjectInputStream in) { text = new StringBuilder(); }
        }
        static void configure(SparkConf conf) { %s }
        static Object plain(JavaRDD<Integer> in) { return in.map(n -> new Plain()).collect(); }
        static Object record(JavaRDD<Integer> in) { return in.map(Point::new).repartition(2); }
        static Object list(JavaRDD<Integer> in) { return in.map(n -> List.of(n)).repartition(2); }
        static Object closure(JavaRDD<Integer> in, Plain plain) { return in.map(n -> n + plain.n); }
        static Object zero(JavaRDD<Integer> in) { return in.aggregate(new Plain(), (a, n) -> a, (a, b) -> a); }
        static Object rebuilt(JavaRDD<Integer> in) { return in.map(Cached::new).repartition(2).map(c -> c.text.length()); }
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|15 warning unserializable-data",
        "conf.set(\"spark.serializer\", \"org.apache.spark.serializer.JavaSerializer\");|15 error unserializable-data",
        "conf.registerKryoClasses(new Class<?>[0]);|16 error unserializable-data,17 error unserializable-data,20 error transient-read",
        "conf.set(\"spark.serializer\", org.apache.spark.serializer.KryoSerializer.class.getName());|16 error unserializable-data,17 error unserializable-data,20 error transient-read"
      })
  void findingsFollowTheSerializer(String setting, String expected) {
    String text =
        JOB.formatted(setting == null ? "/* KryoSerializer is only mentioned */" : setting);
    List<String> always = List.of("18 error captured-value", "19 error unserializable-data");
    assertThat(Linted.found(Linted.lint(text), Linted.source(text)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(always.stream(), Stream.of(expected.split(",", -1))).toList());
  }

  @Test
  void aMainThatStartsSparkItselfKeepsItsOwnSerializer() {
    Linted.assertMarkers(
        """
        import org.apache.spark.*; import org.apache.spark.api.java.*;
        class Jobs {
          record Event(String id) implements java.io.Serializable {}
          static class WithKryo {
            public static void main(String[] args) {
              SparkConf conf = new SparkConf().set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
              new JavaSparkContext(conf).textFile(args[0]).map(Event::new).collect(); // error: unserializable-data
            }
          }
          public static void main(String[] args) {
            new JavaSparkContext(new SparkConf()).textFile(args[0]).map(Event::new).collect();
          }
        }
        """);
  }

  @Test
  void aClassWithAKryoSerializerOfItsOwnIsLeftAlone() {
    Linted.assertMarkers(
        """
        import com.esotericsoftware.kryo.*; import com.esotericsoftware.kryo.serializers.JavaSerializer;
        import org.apache.spark.*; import org.apache.spark.api.java.*;
        class Job implements org.apache.spark.serializer.KryoRegistrator {
          record Covered(String id) implements java.io.Serializable {}
          record Listed(String id) implements java.io.Serializable {}
          public void registerClasses(Kryo kryo) {
            kryo.register(Covered.class, new JavaSerializer());
            kryo.register(Listed.class);
          }
          static void run(SparkConf conf, JavaRDD<String> lines) {
            conf.set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
            lines.map(Covered::new).collect();
            lines.map(Annotated::new).collect();
            lines.map(Listed::new).collect(); // error: unserializable-data
          }
        }
        """,
        """
        import com.esotericsoftware.kryo.*;
        @DefaultSerializer(com.esotericsoftware.kryo.serializers.JavaSerializer.class)
        record Annotated(String id) implements java.io.Serializable {}
        """);
  }
}
