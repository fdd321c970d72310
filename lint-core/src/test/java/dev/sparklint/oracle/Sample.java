package dev.sparklint.oracle;

import java.util.List;
import java.util.SplittableRandom;

/** A generated program that hands exactly one function to a Spark operator. */
record Sample(long seed, String source) {
  private static final int DEPTH = 3;

  private record Operator(String name, Signature takes) {}

  private static final List<Operator> OPERATORS =
      List.of(
          new Operator(
              "map", Signature.spark("Function<Integer, Object>", "Object", "return 1;", "n")),
          new Operator(
              "keyBy", Signature.spark("Function<Integer, Object>", "Object", "return 1;", "n")),
          new Operator(
              "filter",
              Signature.spark("Function<Integer, Boolean>", "Boolean", "return true;", "n")),
          new Operator("foreach", Signature.spark("VoidFunction<Integer>", "void", "", "n")),
          new Operator(
              "reduce",
              Signature.spark(
                  "Function2<Integer, Integer, Integer>", "Integer", "return 1;", "a", "b")),
          new Operator("max", Signature.COMPARATOR));

  /** The same seed gives the same program, whatever batch it is in. */
  static Sample of(long seed) {
    Scope job = new Scope(new SplittableRandom(seed));
    Scope body = job.block(job.chance(65));
    Operator operator = job.pick(OPERATORS);
    if (job.chance(35)) {
      Values.field(job.block(true), DEPTH - 1, job.pick("private", "final", "transient"));
    }
    Expression function = Functions.of(body, operator.takes(), DEPTH);
    body.statement(
        "rdd.%s%s(%s);",
        operator.takes().result().equals("Object") ? "<Object>" : "",
        operator.name(),
        job.chance(25) ? body.local(function) : function);
    String nesting =
        job.pick(
            "%s",
            "%s",
            "%s",
            "Runnable step = () -> {\n%s\n};\nstep.run();",
            "try {\n%s\n} finally {\nThread.yield();\n}");
    String marker = job.chance(70) ? " implements Serializable" : "";
    return new Sample(
        seed,
        """
        package %s;

        import java.io.*;
        import java.util.*;
        import java.util.concurrent.*;
        import java.util.concurrent.atomic.*;
        import java.util.function.*;
        import java.util.stream.*;
        import org.apache.spark.api.java.JavaRDD;

        public class Job%s {
        %s

        %svoid submit(JavaRDD<Integer> rdd) {
        %s
        }

        public static void run(JavaRDD<Integer> rdd) {
        %ssubmit(rdd);
        }
        }
        """
            .formatted(
                packageOf(seed),
                marker,
                job.members(),
                body.hasThis() ? "" : "static ",
                nesting.formatted(body.statements()),
                body.hasThis() ? "new Job()." : ""));
  }

  private static String packageOf(long seed) {
    return "p" + Long.toUnsignedString(seed);
  }

  /** Source that runs the program from elsewhere. */
  String caller() {
    return "package %s; class Caller { static void call(org.apache.spark.api.java.JavaRDD<Integer> rdd) { Job.run(rdd); } }"
        .formatted(packageOf(seed));
  }

  String className() {
    return packageOf(seed) + ".Job";
  }

  String path() {
    return packageOf(seed) + "/Job.java";
  }
}
