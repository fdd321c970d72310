package dev.sparklint.oracle.planner;

import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A generated job as a class, with one step on each line.
 *
 * @param body up to the action
 * @param moves by line
 */
record Job(String name, String body, Map<Integer, Stage.Move> moves, Action action) {
  /** An action, and the Dataset whose plan it runs. */
  record Action(String call, String planned) {}

  private static final String HEAD =
      "import static org.apache.spark.sql.functions.*; import org.apache.spark.api.java.function.FilterFunction;"
          + " import org.apache.spark.sql.*; import org.apache.spark.sql.expressions.Window;\n"
          + "public class %s { public static Object run(SparkSession spark) {\nDataset<Row> ds = spark.table(\"t\");";
  private static final List<Action> ACTIONS =
      List.of(
          new Action("ds.collectAsList()", "ds"),
          new Action("ds.javaRDD()", "ds"),
          new Action("ds", "ds"),
          new Action("ds.count()", "ds.groupBy().count()"),
          new Action("ds.takeAsList(5)", "ds.limit(5)"));

  /**
   * A third of the jobs are all Dataset calls, a third all SQL, and the others switch between the
   * two.
   */
  static Job draw(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    String name = "Job" + seed;
    List<String> lines = new ArrayList<>(HEAD.formatted(name).lines().toList());
    Map<Integer, Stage.Move> moves = new HashMap<>();
    int sqlShare = random.nextInt(3);
    int ctes = 0;
    List<Stage> stages = new Stages(random).draw();
    // Spark does not find the cache of a query with CTEs inside another such query.
    boolean asViews =
        random.nextInt(3) == 0 || stages.stream().anyMatch(stage -> stage.api().contains("cache"));
    for (Stage stage : stages) {
      boolean inSql = stage.sql() != null && random.nextInt(2) < sqlShare;
      if (inSql && asViews) {
        lines.add(
            "ds.createOrReplaceTempView(\"%s_%d\"); spark.sql(\"CREATE TEMP VIEW %1$s_%2$d_next AS %3$s\"); ds = spark.table(\"%1$s_%2$d_next\");"
                .formatted(
                    name, lines.size(), stage.sql().replace("$", name + "_" + lines.size())));
      } else if (inSql) {
        if (ctes == 0) {
          lines.add("ds.createOrReplaceTempView(\"q0\"); ds = spark.sql(\"\"\"");
        }
        lines.add(
            (ctes == 0 ? "WITH" : ",")
                + " q"
                + (ctes + 1)
                + " AS ("
                + stage.sql().replace("$", "q" + ctes)
                + ")");
        ctes++;
      } else {
        endQuery(lines, ctes);
        ctes = 0;
        lines.add("ds = " + stage.api() + ";");
      }
      if (stage.move() != null) {
        moves.put(lines.size(), stage.move());
      }
    }
    endQuery(lines, ctes);
    return new Job(
        name, String.join("\n", lines), moves, ACTIONS.get(random.nextInt(ACTIONS.size())));
  }

  private static void endQuery(List<String> lines, int ctes) {
    if (ctes > 0) {
      lines.add("SELECT * FROM q" + ctes + "\"\"\");");
    }
  }

  SourceFile toLint() {
    return returning(action.call());
  }

  /** The same, but it returns the plan and runs nothing. */
  SourceFile toPlan() {
    return returning(action.planned());
  }

  private SourceFile returning(String result) {
    return new SourceFile(Path.of(name + ".java"), body + "\nreturn " + result + "; } }\n");
  }
}
