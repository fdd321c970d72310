package dev.sparklint.frontend.java.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Checkout;
import dev.sparklint.Host;
import dev.sparklint.engine.Outcome;
import dev.sparklint.fixing.Fixer;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import dev.sparklint.testing.LocalSpark;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fixed code compiles, has no finding, and runs on Spark. */
class QuickFixesTest {
  private static final String JOB =
      """
      import static org.apache.spark.sql.functions.*;

      import java.util.Comparator;
      import java.util.List;
      import org.apache.spark.api.java.*;
      import org.apache.spark.api.java.function.Function;
      import org.apache.spark.sql.*;
      import org.apache.spark.sql.api.java.UDF1;
      import org.apache.spark.sql.types.DataTypes;

      public class Job implements java.util.function.Function<SparkSession, Object> {
        private final int offset = 7;
        private final String unit;

        public Job() { unit = "kg"; }

        final class Twice implements Function<Integer, Integer> {
          @Override public Integer call(Integer n) { return 2 * n; }
        }

        static class Descending implements Comparator<Integer> {
          @Override public int compare(Integer a, Integer b) { return b - a; }
        }

        List<String> label(JavaRDD<Integer> in) {
          return in.map(n -> (n + offset) + this.unit).collect();
        }

        @Override public Object apply(SparkSession spark) {
          JavaRDD<Integer> in = new JavaSparkContext(spark.sparkContext()).parallelize(List.of(1, 2), 2);
          var token = udf((UDF1<Long, Double>) n -> Math.random(), DataTypes.DoubleType);
          return List.of(label(in), in.map(new Twice()).collect(), in.max((a, b) -> a - b), in.max(new Descending()), spark.range(1).select(token.apply(col("id"))).queryExecution().analyzed().deterministic());
        }
      }
      """;

  @Test
  void allFourFixesGiveCodeThatRuns(@TempDir Path sources, @TempDir Path classes) throws Exception {
    Checkout checkout = new Checkout(sources);
    Path file = checkout.write("Job.java", JOB);
    assertThat(checkout.check().diagnostics()).hasSize(5);

    Fixer.plan(checkout.request().build(), Host.PLAIN).changes().save();

    assertThat(checkout.check().diagnostics()).isEmpty();
    assertThat(Files.readString(file))
        .contains(
            "{\n    int offset = this.offset;\n    String unit = this.unit;\n    return in.map(n -> (n + offset) + unit)");
    Linted.compile(List.of(new SourceFile(file, Files.readString(file))), classes);
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, before)) {
      thread.setContextClassLoader(loader);
      try (SparkSession spark = LocalSpark.start()) {
        Object job = loader.loadClass("Job").getConstructor().newInstance();
        assertThat(job.getClass().getMethod("apply", SparkSession.class).invoke(job, spark))
            .isEqualTo(List.of(List.of("8kg", "9kg"), List.of(2, 4), 2, 1, false));
      }
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Test
  void noFixIsOfferedThatCouldChangeTheMeaning() {
    Outcome outcome =
        Linted.lint(
            """
            import org.apache.spark.api.java.*;
            import org.apache.spark.api.java.function.Function;
            class Job<T extends Number> {
              int mutable;
              final int fixed = 1;
              final Thread thread = new Thread();
              int step(int n) { return n; }
              class Uses implements Function<Integer, Integer> { public Integer call(Integer n) { return step(n); } }
              Object changes(JavaRDD<Integer> in) { return in.map(n -> n + mutable); }
              Object calls(JavaRDD<Integer> in) { return in.map(n -> step(n) + fixed); }
              Object typed(JavaRDD<Integer> in) { return in.map(n -> "" + (n > 0 ? 'F' : fixed)); }
              Object stillBad(JavaRDD<Integer> in) { return in.map(n -> thread.getName()); }
              Object inner(JavaRDD<Integer> in) { return in.map(new Uses()); }
              Object label(JavaRDD<Integer> in) { return in.map(n -> { switch (n) { case fixed: return 1; default: return 0; } }); }
            }
            """);
    assertThat(outcome.findings()).hasSize(6);
    assertThat(outcome.fixes()).isEmpty();
  }

  @Test
  void aFieldIsNotCopiedWhereTheConstructorMayNotHaveSetItYet() {
    String job =
        """
        import org.apache.spark.api.java.*;
        class Job {
          final int rate;
          Job(JavaRDD<Integer> in) { %s rate = 3; }
          Object plan(JavaRDD<Integer> in) { return in.map(n -> n * rate); }
        }
        """;

    assertThat(Linted.lint(job.formatted("plan(in);")).fixes()).isEmpty();
    assertThat(Linted.lint(job.formatted("")).fixes()).hasSize(1);
  }

  @Test
  void aClassStaysInnerIfAnotherFileNeedsThat() {
    String outer =
        """
        import org.apache.spark.api.java.JavaRDD;
        class Outer {
          class Next implements org.apache.spark.api.java.function.Function<Integer, Integer> {
            public Integer call(Integer n) { return n + 1; }
          }
          Object run(JavaRDD<Integer> in) { return in.map(new Next()); }
        }
        """;
    String user = "class User { Object next(Outer outer) { return outer.new Next(); } }";

    assertThat(Linted.lint(outer).fixes()).hasSize(1);
    assertThat(Linted.lint(outer, user).fixes()).isEmpty();
  }

  @Test
  void lambdasShareACopyAndATakenNameIsLeftAlone(@TempDir Path folder) throws IOException {
    Checkout checkout = new Checkout(folder);
    String job =
        """
        import org.apache.spark.api.java.JavaRDD;
        class Job {
          final int rate = Integer.getInteger("rate");
          Object run(JavaRDD<Integer> in, int... rate) { // in cents
        %s    return in.map(n -> n * %s).map(n -> n + %s + rate[0]);
          }
        }
        """;
    Path file = checkout.write("Job.java", job.formatted("", "this.rate", "Job.this.rate"));

    Fixer.plan(checkout.request().build(), Host.PLAIN).changes().save();

    assertThat(Files.readString(file))
        .isEqualTo(job.formatted("    int localRate = this.rate;\n", "localRate", "localRate"));
  }
}
