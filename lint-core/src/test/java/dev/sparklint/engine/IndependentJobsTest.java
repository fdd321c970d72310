package dev.sparklint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Checkout;
import dev.sparklint.catalog.Catalog;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Serializer;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Rules;
import dev.sparklint.rules.closure.CapturedReceiver;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A job's verdict is its own, and a limit on the way is counted. */
class IndependentJobsTest {
  private static final String IMPORTS =
      "import java.util.*; import org.apache.spark.*; import org.apache.spark.api.java.*; import org.apache.spark.sql.*;\n";

  private static Outcome assertMarkers(String... classes) {
    return Linted.assertMarkers(
        Stream.of(classes).map(text -> IMPORTS + text).toArray(String[]::new));
  }

  private static Outcome lint(List<Rule> rules, Set<SourceFile> tests, SourceFile... files) {
    Options options = new Options(Serializer.UNKNOWN, rules, Catalog.EMPTY);
    return Engine.analyse(
        new Inputs(
            List.of(files),
            tests,
            List.of(),
            Set.of(),
            Linted.LIBRARIES,
            List.of(),
            null,
            17,
            options,
            false,
            SqlFiles.NONE));
  }

  @Test
  void theLastOfManyCallersOfAHelperIsChecked() {
    String job = "class %s { void go(Dataset<Row> in) { Sink.save(in, functions.%s); } } %s";
    List<String> classes = new ArrayList<>();
    classes.add(
        "class Sink { static void save(Dataset<Row> rows, Column key) { %s rows.repartition(8, key).count(); } }"
            .formatted("rows = rows.withColumn(\"n\", rows.col(\"n\").plus(1));".repeat(40)));
    for (int i = 0; i < 120; i++) {
      classes.add(job.formatted("Job" + i, "col(\"id\")", ""));
    }
    classes.add(job.formatted("Last", "lit(1)", "// error: constant-key"));

    assertThat(assertMarkers(classes.toArray(String[]::new)).unknowns()).isEmpty();
  }

  @Test
  void aValueIsFollowedThroughAnyNumberOfCallers() {
    String hops =
        IntStream.range(0, 30)
            .mapToObj(i -> "void hop%d(Object tag) { hop%d(tag); }".formatted(i, i + 1))
            .collect(Collectors.joining());

    assertMarkers(
        "class Chain { static JavaRDD<String> in; void start() { hop0(new Thread()); }"
            + hops
            + " void hop30(Object tag) { ship(in, tag); }\n"
            + "static void ship(JavaRDD<String> in, Object tag) { in.map(s -> s + tag).count(); } // error: captured-value\n}");
  }

  @Test
  void oneJobsSetUpSaysNothingOfAnother() {
    assertMarkers(
        """
        class Careful { public static void main(String[] args) {
          Region.set(args[0]);
          SparkConf conf = new SparkConf().set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
          String name = args[0];
          new JavaSparkContext(conf).textFile(name).map(s -> { Region.set(name); return new Plain(); }).collect();
        } }""",
        """
        class Careless { public static void main(String[] args) {
          System.out.println("pass properties with spark.executor.extraJavaOptions");
          System.setProperty("zone", args[0]);
          Region.set(args[0]);
          JavaRDD<String> in = new JavaSparkContext().textFile(args[1]);
          in.map(s -> Region.name.trim()).count(); // error: driver-initialized-static
          in.map(s -> s + System.getProperty("zone")).count(); // error: driver-initialized-static
          in.map(s -> new Plain()).collect(); // warning: unserializable-data
        } }""",
        "class Region { static String name; static void set(String given) { name = given; } } class Plain {}");
  }

  @Test
  void aJobThatALauncherPicksByNameHasItsOwnSetUpAndTheLaunchersSerializer() {
    List<String> classes = new ArrayList<>();
    classes.add(
        """
        class Launcher { public static void main(String[] args) throws Exception {
          SparkConf conf = new SparkConf().set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
          ((Job) Class.forName(args[0]).getConstructor().newInstance()).run(new JavaSparkContext(conf));
        } }
        interface Job { void run(JavaSparkContext spark); }
        class Plain {}""");
    for (int i = 0; i < 6; i++) {
      classes.add(
          """
          class Job%d implements Job {
            static String zone;
            public void run(JavaSparkContext spark) { zone = "eu"; work(spark); }
            void work(JavaSparkContext spark) {
              spark.textFile("hdfs:///in").map(s -> new Plain()).collect();
              spark.textFile("hdfs:///in").map(s -> zone.trim()).count(); // error: driver-initialized-static
            }
          }"""
              .formatted(i));
    }

    assertMarkers(classes.toArray(String[]::new));
  }

  @Test
  void aStaticThatIsSetOutsideTheJobIsAssumedOrUnknown() {
    Outcome outcome =
        assertMarkers(
            """
            class Service {
              static List<String> codes;
              static String region;
              void start(JavaRDD<String> all) { codes = all.collect(); }
              void inject(String given) { region = given; }
              long known(JavaRDD<String> in) { return in.filter(s -> codes.contains(s)).count(); } // warning: driver-initialized-static
              long local(JavaRDD<String> in) { return in.filter(s -> region.equals(s)).count(); }
            }""");

    assertThat(outcome.findings().get(0).consequence())
        .endsWith("this assumes that nothing sets it on the executors before this job");
    assertThat(outcome.unknowns())
        .singleElement()
        .asString()
        .contains("Service.region, which only code outside this job sets", "Service.java:8");
  }

  @Test
  void eachConditionOnTheWayWeakensAFindingUntilItIsAnUnknown() {
    Outcome outcome =
        assertMarkers(
            """
            class Stats implements java.io.Serializable {
              int seen;
              void one(String s) { if (s.length() > 1) seen++; }
              void two(String s) { if (s.length() > 2) one(s); }
              void three(String s) { if (s.length() > 3) two(s); }
              static int proved(JavaRDD<String> in) { Stats t = new Stats(); in.foreach(s -> t.one(s)); return t.seen; } // error: lost-update
              static int assumed(JavaRDD<String> in) { Stats t = new Stats(); in.foreach(s -> t.two(s)); return t.seen; } // warning: lost-update
              static int unknown(JavaRDD<String> in) { Stats t = new Stats(); in.foreach(s -> t.three(s)); return t.seen; }
            }""");

    assertThat(outcome.findings().get(1).consequence())
        .endsWith("this assumes that a task gets past the conditions on the way to Stats.java:4");
    assertThat(outcome.unknowns())
        .singleElement()
        .asString()
        .contains("conditions", "Stats.java:9");
  }

  @Test
  void shufflesAndSqlTextsAreCountedWithTheirUnknowns() {
    Outcome outcome =
        assertMarkers(
            """
            class Query { void run(SparkSession spark, String text) {
              spark.sql("SELECT * FROM orders").repartition(functions.col("id")).count();
              spark.sql(text).count();
            } }""");

    assertThat(outcome.counts()).isEqualTo(new Counts(0, 1, 2));
    assertThat(outcome.unknowns())
        .singleElement()
        .asString()
        .contains("its text is not known", "Query.java:4");
  }

  @Test
  void aTestIsNoSourceOfValuesForMainCode() {
    SourceFile main =
        Linted.source(
            IMPORTS
                + "class Job { static long run(Dataset<Row> in, Column key) { return in.repartition(8, key).count(); } }");
    SourceFile test =
        Linted.source(
            IMPORTS
                + "class JobTest { void go(Dataset<Row> in) { Job.run(in, functions.lit(1));\n in.repartition(8, functions.lit(1)).count(); } } // error: constant-key");

    Outcome outcome = lint(Rules.all(Set.of()), Set.of(test), main, test);

    assertThat(outcome.findings()).hasSize(1);
    assertThat(Linted.found(outcome, test)).isEqualTo(Linted.marked(test));
  }

  @Test
  void aRuleThatFailsCostsOnlyItselfAndIsReported() {
    Rule broken =
        new Rule() {
          @Override
          public String id() {
            return "broken";
          }

          @Override
          public void check(Facts facts, Consumer<Draft> report) {
            if (facts.tasks().size() > 1) {
              throw new IllegalStateException("two tasks");
            }
          }
        };
    SourceFile one = Linted.source(Checkout.hazard("One"));
    SourceFile two =
        Linted.source(Checkout.hazard("Two").replace("offset)", "offset).map(n -> n)"));

    Outcome outcome = lint(List.of(broken, new CapturedReceiver()), Set.of(), one, two);

    assertThat(outcome.findings()).hasSize(2);
    assertThat(outcome.unanalysed())
        .singleElement()
        .asString()
        .contains("Two.java", "the rule broken failed", "in Two.shift()");
  }
}
