package dev.sparklint.frontend.java.fixes;

import java.util.Random;
import java.util.function.Supplier;

/** Writes programs whose findings a quick fix might remove, in forms that tempt it to go wrong. */
final class FixablePrograms {
  private static final String PROGRAM =
      """
      import static org.apache.spark.sql.functions.*;
      import java.util.Comparator;
      import org.apache.spark.api.java.JavaRDD;
      import org.apache.spark.api.java.function.Function;
      import org.apache.spark.sql.*;
      import org.apache.spark.sql.api.java.UDF1;
      import org.apache.spark.sql.expressions.UserDefinedFunction;
      import org.apache.spark.sql.types.DataTypes;
      public class NAME<T> {
        %s
        public Object run(JavaRDD<Integer> in, Dataset<Row> rows, int... %s) {%s}
      }
      class NAMEUser { %s }
      """;

  private final Random random;

  FixablePrograms(long seed) {
    random = new Random(seed);
  }

  String next(String name) {
    String text =
        switch (random.nextInt(8)) {
          case 0 -> innerClass();
          case 1, 2 -> comparator();
          case 3 -> udf();
          default -> fields();
        };
    return text.replace("NAME", name).replace("\n", pick("\n", "\r\n"));
  }

  private String fields() {
    String members =
        pick(
                "final int rate = 65;",
                "private final int rate = Integer.getInteger(\"none\", 65);",
                "final short rate; { rate = 65; }",
                "int rate = 65;",
                "final Integer rate = 65;")
            + pick("final String unit = \"kg\";", "final String unit = String.valueOf(\"kg\");")
            + "final int[] steps = {1, 2}; final java.time.Month month = java.time.Month.MAY;"
            + pick("", "class Month {}");
    String parameter = pick("rest", "rest", "steps");
    String steps = parameter.equals("steps") ? "this.steps" : "steps";
    String before =
        pick(
            "",
            "int low = 0, rate = 3; low += rate;",
            "out += this.steps.length < 0 ? 'F' : rate;",
            "for (int rate : new int[1]) { out += rate; }",
            "out += (\"k\" + unit) == \"kkg\";",
            "Object o = out; if (o instanceof String unit && unit.isEmpty()) { out += 1; }",
            "out += new Object() { int rate = 1; public String toString() { return \"\" + rate; } };");
    String rate =
        before.startsWith("int low")
            ? "this.rate"
            : pick("rate", "this.rate", "NAME.this.rate", "(rate)", "(this).rate");
    Supplier<String> use =
        () ->
            pick(
                "n * " + rate,
                "n + unit",
                "\"\" + (n < 2 ? 'F' : " + rate + ")",
                steps + ".length + " + steps + "[0]",
                "month.plus(n)",
                "\"rate\" + /* rate */ " + rate,
                "switch (n) { case 1 -> 'A'; default -> " + rate + "; } + \"\"",
                "java.util.stream.Stream.of(n).map(m -> m + " + rate + ").toList()",
                "(\"k\" + unit) == \"kkg\"");
    String statement =
        pick(
            "in.map(n -> %s);",
            "in.map(n -> { return %s; });",
            "if (in != null) in.map(n -> %s);",
            "Runnable later = () -> in.map(n -> %s); later.run();");
    String body =
        pick("", "\n\t", " // first\n    ", " /* a\n b */ ")
            + "String out = \"\"; "
            + before
            + statement.formatted(use.get())
            + pick("", "in.map(k -> " + use.get().replaceAll("\\bn\\b", "k") + ");")
            + " return out;";
    return PROGRAM.formatted(members, parameter, body, "");
  }

  private String innerClass() {
    String members =
        "final int base = 5; int twice(int n) { return 2 * n; } static int half(int n) { return n / 2; }\n"
            + pick("", "final ", "public final /* class */ ", "@Deprecated ", "/** A class. */ ")
            + "class Step implements Function<Integer, Integer> { "
            + pick("", "int own = 1;", "T last() { return null; }")
            + " public Integer call(Integer n) { return "
            + pick("n + 1", "n + 1", "half(n)", "twice(n)", "n + base")
            + "; } }";
    return PROGRAM.formatted(
        members,
        "rest",
        " in.map(" + pick("new Step()", "new Step()", "this.new Step()") + "); return 0; ",
        pick("", "", "Object make(NAME<String> outer) { return outer.new Step(); }"));
  }

  private String comparator() {
    String members =
        "static int compare(int a, int b) { return a - b; }"
            + pick("", "interface Serializable {}")
            + " static class Order implements "
            + pick(
                "Comparator<Integer>",
                "Cloneable, java.util.Comparator<Integer> /* > */",
                "Comparator<Integer>, Comparable<Comparable<Order>>")
            + " { public int compareTo(Comparable<Order> other) { return 0; } public int compare(Integer a, Integer b) { return b - a; } }";
    String order =
        pick(
            "(a, b) -> a - b",
            "((a, b) -> sign * (a - b))",
            "NAME::compare",
            "Integer::compare",
            "new Order()",
            "(Comparator<Integer>) (a, b) -> b - a",
            "sign > 0 ? (a, b) -> a - b : (a, b) -> b - a",
            "kept");
    return PROGRAM.formatted(
        members,
        "rest",
        " int sign = rest.length - 1; Comparator<"
            + pick("", "? super ")
            + "Integer> kept = (a, b) -> 0; "
            + "in.max("
            + order.replace("kept", "(Comparator<Integer>) kept")
            + "); return 0; ",
        "");
  }

  private String udf() {
    String made = "udf((UDF1<Long, Double>) v -> Math.random(), DataTypes.DoubleType)";
    String holder = pick("inline", "local", "private static final ", "static final ");
    String column = (holder.equals("inline") ? made : "noise") + ".apply(col(\"id\"))";
    Supplier<String> use =
        () ->
            pick(
                        "rows.withColumn(\"n\", %s)",
                        "rows.select(round(%s).as(\"n\"), col(\"id\"))",
                        "rows.filter(%s.lt(2))",
                        "rows.groupBy(\"id\").agg(sum(%s))",
                        "rows.select(max(%s))",
                        "total(rows, %s)",
                        "rows.join(rows.toDF(\"j\"), %s.lt(2).and(col(\"id\").equalTo(col(\"j\"))), \"left\")")
                    .formatted(column)
                + ".queryExecution().executedPlan().schema().size()";
    String declaration = "UserDefinedFunction noise = " + made + ";";
    return PROGRAM.formatted(
        "static Dataset<Row> total(Dataset<Row> rows, Column of) { return rows.agg(sum(of)); }"
            + (holder.contains("static") ? holder + declaration : ""),
        "rest",
        (holder.equals("local") ? declaration : "")
            + " return "
            + use.get()
            + pick("", " + " + use.get())
            + "; ",
        "");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
