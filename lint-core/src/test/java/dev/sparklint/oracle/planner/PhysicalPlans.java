package dev.sparklint.oracle.planner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.CoalesceExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.columnar.InMemoryTableScanExec;
import org.apache.spark.sql.execution.exchange.ShuffleExchangeExec;

/**
 * Has Spark plan compiled jobs, and writes a line for each shuffle that moves whole rows. It is
 * compiled from source against the Spark that is asked, and runs in a JVM of its own.
 */
public final class PhysicalPlans {
  static final int COLUMNS = 4;

  private final Map<Long, Expression> aliases = new HashMap<>();

  private PhysicalPlans() {}

  /** Takes a file with the names of the jobs, and the file to write. */
  public static void main(String[] arguments) throws Exception {
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", "false")
            .config("spark.log.level", "OFF")
            // The plan before any statistics, since the source shows no sizes.
            .config("spark.sql.adaptive.enabled", "false")
            .config("spark.sql.autoBroadcastJoinThreshold", "-1")
            .config("spark.sql.exchange.reuse", "false")
            .config("spark.sql.codegen.wholeStage", "false")
            .getOrCreate();
    List<String> columns = new ArrayList<>();
    for (int i = 0; i < COLUMNS; i++) {
      columns.addAll(List.of("u" + i, "s" + i));
      addTable(spark, "d" + i, List.of("y" + i, "x" + i));
    }
    addTable(spark, "t", columns);
    List<String> lines = new ArrayList<>();
    for (String job : Files.readAllLines(Path.of(arguments[0]))) {
      Dataset<?> result =
          (Dataset<?>) Class.forName(job).getMethod("run", SparkSession.class).invoke(null, spark);
      SparkPlan plan = result.queryExecution().executedPlan();
      PhysicalPlans reader = new PhysicalPlans();
      nodesOf(plan).forEach(reader::noteAliases);
      reader.describe(plan, List.of(), line -> lines.add(job + "\t" + line));
      spark.catalog().clearCache();
    }
    Files.write(Path.of(arguments[1]), lines);
    spark.stop();
  }

  private static void addTable(SparkSession spark, String name, List<String> columns) {
    var schema =
        org.apache.spark.sql.types.StructType.fromDDL(
            String.join(" BIGINT, ", columns) + " BIGINT");
    var context = org.apache.spark.api.java.JavaSparkContext.fromSparkContext(spark.sparkContext());
    spark
        .createDataFrame(context.parallelize(List.<Row>of(), 4), schema)
        .createOrReplaceTempView(name);
  }

  /**
   * A line has the operators that the shuffle serves, its key, its partitions, the columns that are
   * tested below it, and whether it pulls work into one task.
   */
  private void describe(SparkPlan node, List<String> consumers, Consumer<String> out) {
    List<String> roles = new ArrayList<>(consumers);
    if (node instanceof ShuffleExchangeExec exchange) {
      Object partitioning = exchange.outputPartitioning();
      boolean asked = exchange.shuffleOrigin().toString().startsWith("REPARTITION");
      roles.add(asked ? "repartition" : partitioning.toString().startsWith("range") ? "sort" : "");
      Set<String> tested = new TreeSet<>();
      nodesOf(node).stream()
          .filter(FilterExec.class::isInstance)
          .forEach(filter -> addTested(((FilterExec) filter).condition(), tested));
      Set<String> key = new TreeSet<>();
      if (partitioning instanceof Expression keys) {
        addOrigins(keys, key);
      }
      if (partitioning.toString().startsWith("RoundRobin")) {
        key.add("none");
      }
      if (asked
          || roles.get(roles.size() - 1).equals("sort")
          || !combines(exchange.child(), consumers)) {
        out.accept(
            String.join(
                "\t",
                String.join("+", roles),
                String.join("+", key),
                String.valueOf(exchange.outputPartitioning().numPartitions()),
                String.join("+", tested),
                "false"));
      }
      roles.clear();
    } else if (node instanceof CoalesceExec coalesce && coalesce.numPartitions() == 1) {
      out.accept("coalesce\t\t1\t\t" + stageWorks(coalesce.child()));
    }
    Stream.of("Window", "Join", "Aggregate")
        .filter(node.nodeName()::contains)
        .forEach(role -> roles.add(role.toLowerCase(Locale.ROOT)));
    childrenOf(node).forEach(child -> describe(child, roles, out));
  }

  private static boolean combines(SparkPlan node, List<String> consumers) {
    String line = node.simpleString(1_000);
    boolean aggregates =
        node.nodeName().contains("Aggregate")
            && !consumers.isEmpty()
            && consumers.get(consumers.size() - 1).equals("aggregate");
    return (line.startsWith("WindowGroupLimit") && line.endsWith("Partial"))
        || (aggregates && !line.contains("partial_collect_list"));
  }

  /** A test for null drops only the defaults of an outer join. */
  private void addTested(Expression condition, Set<String> tested) {
    if (condition.nodeName().equals("And")) {
      list(condition.children()).forEach(term -> addTested(term, tested));
      return;
    }
    Set<String> origins = new TreeSet<>();
    addOrigins(condition, origins);
    origins.stream()
        .filter(
            origin ->
                origin.startsWith("x")
                    ? !condition.toString().contains("Lambda")
                    : condition.toString().matches(".*NOT.*= -1.*"))
        .forEach(tested::add);
  }

  private static boolean stageWorks(SparkPlan node) {
    boolean works =
        node.nodeName().equals("SortMergeJoin")
            || node.nodeName().equals("CartesianProduct")
            || node.simpleString(1_000).contains("Lambda");
    return works
        || (!node.nodeName().matches(".*Exchange|InMemory.*|Scan.*|TakeOrdered.*")
            && childrenOf(node).stream().anyMatch(PhysicalPlans::stageWorks));
  }

  private void noteAliases(SparkPlan node) {
    list(node.expressions()).forEach(this::noteAliases);
    if (node instanceof InMemoryTableScanExec cache) {
      var stored = list(cache.relation().cachedPlan().output()).iterator();
      list(cache.relation().output())
          .forEach(
              column -> {
                var original = stored.next();
                if (!original.exprId().equals(column.exprId())) {
                  aliases.put(column.exprId().id(), original);
                }
              });
    }
  }

  private void noteAliases(Expression expression) {
    if (expression instanceof Alias alias
        && !alias
            .child()
            .toString()
            .matches(
                "(?s).*(windowspecdefinition|max\\(|min\\(|sum\\(|first\\(|collect_list\\().*")) {
      aliases.put(alias.exprId().id(), alias.child());
    }
    list(expression.children()).forEach(this::noteAliases);
  }

  /** The tables' columns that an expression is computed from. */
  private void addOrigins(Expression expression, Set<String> origins) {
    if (expression instanceof AttributeReference column) {
      Expression made = aliases.get(column.exprId().id());
      if (made != null
          && !(made instanceof AttributeReference same && same.exprId().equals(column.exprId()))) {
        addOrigins(made, origins);
      } else {
        origins.add(column.name().matches("[usxy]\\d") ? column.name() : "other");
      }
    }
    list(expression.children()).forEach(child -> addOrigins(child, origins));
  }

  private static List<SparkPlan> nodesOf(SparkPlan plan) {
    List<SparkPlan> nodes = new ArrayList<>(List.of(plan));
    childrenOf(plan).forEach(child -> nodes.addAll(nodesOf(child)));
    return nodes;
  }

  private static List<SparkPlan> childrenOf(SparkPlan node) {
    return node instanceof InMemoryTableScanExec cache
        ? List.of(cache.relation().cachedPlan())
        : list(node.children());
  }

  private static <T> List<T> list(scala.collection.Seq<T> items) {
    List<T> list = new ArrayList<>();
    for (var each = items.iterator(); each.hasNext(); ) {
      list.add(each.next());
    }
    return list;
  }
}
