package dev.sparklint.oracle.planner;

import dev.sparklint.oracle.planner.Field.Spread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws the steps of one job, and knows by construction what each column holds. */
final class Stages {
  /** How a column is made of the table's column {@code @}. */
  private record Definition(Spread spread, String api, String sql) {}

  private static final List<Definition> DEFINITIONS =
      List.of(
          new Definition(Spread.CONSTANT, "lit(7)", "7"),
          new Definition(Spread.CONSTANT, "lit(3L).plus(4)", "3L + 4"),
          new Definition(Spread.CONSTANT, "year(current_date())", "year(current_date())"),
          new Definition(Spread.FEW, "col(\"@\").mod(4)", "@ % 4"),
          new Definition(Spread.FEW, "col(\"@\").gt(10).cast(\"int\")", "CAST(@ > 10 AS INT)"),
          new Definition(Spread.FEW, "pmod(hash(col(\"@\")), lit(3))", "pmod(hash(@), 3)"),
          new Definition(
              Spread.FEW,
              "when(col(\"@\").lt(5), 1).when(col(\"@\").lt(50), 2).otherwise(3)",
              "CASE WHEN @ < 5 THEN 1 WHEN @ < 50 THEN 2 ELSE 3 END"),
          new Definition(
              Spread.FEW,
              "quarter(timestamp_seconds(col(\"@\")))",
              "extract(QUARTER FROM timestamp_seconds(@))"),
          new Definition(Spread.HOT, "coalesce(col(\"@\"), lit(-1))", "coalesce(@, -1)"),
          new Definition(Spread.HOT, "expr(\"nvl(@, -1)\")", "ifnull(@, -1)"),
          new Definition(
              Spread.HOT, "when(col(\"@\").gt(0), col(\"@\")).otherwise(-1)", "IF(@ > 0, @, -1)"),
          new Definition(Spread.WIDE, "col(\"@\").plus(1)", "@ + 1"),
          new Definition(Spread.WIDE, "col(\"@\").mod(100000)", "@ % 100000"));

  private final Random random;
  private final List<Field> fields = new ArrayList<>();
  private final Deque<String> unusedSources = new ArrayDeque<>();
  private final List<String> ranks = new ArrayList<>();
  private final Set<String> ranksOfFewGroups = new HashSet<>();
  private boolean small;
  private int names;
  private int joins;

  Stages(Random random) {
    this.random = random;
    for (int i = 0; i < PhysicalPlans.COLUMNS; i++) {
      fields.add(new Field("u" + i, "u" + i, Spread.WIDE));
      unusedSources.add("s" + i);
    }
  }

  List<Stage> draw() {
    List<Supplier<Stage>> kinds =
        List.of(
            this::define,
            this::filter,
            this::topN,
            this::topN,
            this::project,
            this::repartition,
            this::repartition,
            this::onePartition,
            this::sort,
            this::window,
            this::window,
            this::aggregate,
            this::join,
            this::other);
    List<Stage> stages = new ArrayList<>(List.of(define(), define()));
    for (int left = 1 + random.nextInt(6); left > 0; ) {
      Stage stage = pick(kinds).get();
      if (stage != null) {
        stages.add(stage);
        left--;
      }
    }
    return stages;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private List<Field> key() {
    List<Field> usable = fields.stream().filter(field -> field.origin() != null).toList();
    List<Field> suspects = usable.stream().filter(field -> field.spread() != Spread.WIDE).toList();
    Field first = pick(suspects.isEmpty() || random.nextInt(4) == 0 ? usable : suspects);
    return random.nextInt(4) == 0
        ? Stream.of(first, pick(usable)).distinct().toList()
        : List.of(first);
  }

  private String any() {
    return pick(fields.stream()
            .filter(field -> field.spread() == Spread.WIDE && !field.name().startsWith("list"))
            .toList())
        .name();
  }

  private static boolean areFew(List<Field> key) {
    return key.stream()
        .allMatch(field -> field.spread() == Spread.CONSTANT || field.spread() == Spread.FEW);
  }

  private static String api(List<Field> key) {
    return key.stream()
        .map(field -> "col(\"" + field.name() + "\")")
        .collect(Collectors.joining(", "));
  }

  private static String sql(List<Field> key) {
    return key.stream().map(Field::name).collect(Collectors.joining(", "));
  }

  private Stage.Move move(String role, List<Field> key) {
    String rule = key.isEmpty() ? "single-partition" : Field.ruleFor(key);
    return new Stage.Move(role, Field.signatureOf(key), rule, !rule.isEmpty() && !small);
  }

  private Stage define() {
    if (unusedSources.isEmpty()) {
      return null;
    }
    String source = unusedSources.pop();
    if (random.nextInt(12) == 0) {
      fields.add(new Field(source, source, Spread.CONSTANT));
      return new Stage(
          "ds.filter(col(\"" + source + "\").equalTo(7))",
          "SELECT * FROM $ WHERE " + source + " = 7");
    }
    Definition made = pick(DEFINITIONS);
    String name = "k" + names++;
    fields.add(new Field(name, made.spread() == Spread.CONSTANT ? "" : source, made.spread()));
    return new Stage(
        "ds.withColumn(\"" + name + "\", " + made.api().replace("@", source) + ")",
        "SELECT *, " + made.sql().replace("@", source) + " AS " + name + " FROM $");
  }

  private Stage filter() {
    Field hot =
        fields.stream().filter(field -> field.spread() == Spread.HOT).findFirst().orElse(null);
    if (hot != null && random.nextBoolean()) {
      fields.set(fields.indexOf(hot), hot.with(Spread.WIDE));
      return new Stage(
          "ds.where(\"" + hot.name() + " <> -1\")",
          "SELECT * FROM $ WHERE " + hot.name() + " <> -1");
    }
    String column = any();
    if (column.matches("[wr]\\d+")) {
      // With a top-n on the same rank, no row might be left, and Spark would plan nothing.
      return null;
    }
    return random.nextInt(4) == 0
        ? new Stage(
            "ds.filter((FilterFunction<Row>) row -> row.getAs(\"" + column + "\") != null)", null)
        : new Stage(
            "ds.filter(col(\"" + column + "\").gt(3))", "SELECT * FROM $ WHERE " + column + " > 3");
  }

  private Stage topN() {
    if (ranks.isEmpty()) {
      return null;
    }
    String rank = ranks.remove(ranks.size() - 1);
    small |= ranksOfFewGroups.contains(rank);
    List<String> forms =
        pick(
            List.of(
                List.of("col(\"@\").leq(10)", "@ <= 10"),
                List.of("col(\"@\").equalTo(1)", "1 = @"),
                List.of("col(\"@\").between(1, 10)", "@ BETWEEN 1 AND 10"),
                List.of("lit(20L).gt(col(\"@\"))", "NOT @ > 20"),
                List.of("col(\"@\").lt(1001)", "@ < 1001"),
                List.of("col(\"@\").leq(1001)", "@ <= 5000"),
                List.of("col(\"@\").isin(1, 2)", "@ IN (1, 2)"),
                List.of("col(\"@\").gt(1)", "@ < 3 OR @ > 100")));
    return new Stage(
        "ds.filter(" + forms.get(0).replace("@", rank) + ")",
        "SELECT * FROM $ WHERE " + forms.get(1).replace("@", rank));
  }

  private Stage project() {
    Field chosen = pick(fields.subList(1, fields.size()));
    fields.remove(chosen);
    ranks.remove(chosen.name());
    unusedSources.clear();
    if (fields.size() < 3 || random.nextBoolean()) {
      String rest = sql(fields);
      String name = (chosen.name().startsWith("list") ? "list" : "r") + names++;
      fields.add(new Field(name, chosen.origin(), chosen.spread()));
      return new Stage(
          "ds.withColumnRenamed(\"" + chosen.name() + "\", \"" + name + "\")",
          "SELECT " + rest + ", " + chosen.name() + " AS " + name + " FROM $");
    }
    return new Stage(
        random.nextBoolean()
            ? "ds.drop(\"" + chosen.name() + "\")"
            : "ds.select(" + api(fields) + ")",
        "SELECT " + sql(fields) + " FROM $");
  }

  private Stage repartition() {
    List<Field> key = key();
    int count = pick(List.of(64, 200, 300));
    return switch (random.nextInt(6)) {
      case 0 ->
          new Stage(
              "ds.repartition(" + count + ")", "SELECT /*+ REPARTITION(" + count + ") */ * FROM $");
      case 1 ->
          new Stage(
              "ds.repartitionByRange(" + count + ", " + api(key) + ")",
              "SELECT /*+ REPARTITION_BY_RANGE(" + count + ", " + sql(key) + ") */ * FROM $",
              move("repartition", key));
      case 2, 3 ->
          new Stage(
              "ds.repartition(" + api(key) + ")",
              "SELECT * FROM $ " + pick(List.of("DISTRIBUTE", "CLUSTER")) + " BY " + sql(key),
              move("repartition", key));
      default ->
          new Stage(
              "ds.repartition(" + count + ", " + api(key) + ")",
              "SELECT /*+ REPARTITION(" + count + ", " + sql(key) + ") */ * FROM $",
              move("repartition", key));
    };
  }

  private Stage onePartition() {
    String work = ".filter((FilterFunction<Row>) row -> row.getAs(\"u0\") != null)";
    return switch (random.nextInt(4)) {
      case 0 -> new Stage("ds.repartition(1)" + work, null, move("repartition", List.of()));
      case 1 ->
          new Stage(
              "ds.repartition(1)",
              "SELECT /*+ REPARTITION(1) */ * FROM $",
              new Stage.Move("repartition", "", "single-partition", false));
      default ->
          new Stage(
              "ds.coalesce(1)", "SELECT /*+ COALESCE(1) */ * FROM $", move("coalesce", List.of()));
    };
  }

  private Stage sort() {
    List<Field> key = key();
    return new Stage(
        "ds.orderBy(" + api(key) + ")",
        "SELECT * FROM $ ORDER BY " + sql(key) + pick(List.of("", " DESC")),
        move("sort", key));
  }

  private Stage window() {
    List<Field> key = random.nextInt(3) == 0 ? List.of() : key();
    String order = any();
    String name = "w" + names++;
    List<String> function =
        pick(
            List.of(
                List.of("row_number()", "row_number()"),
                List.of("row_number()", "row_number()"),
                List.of("rank()", "rank()"),
                List.of("dense_rank()", "dense_rank()"),
                List.of("sum(\"u0\")", "sum(u0)"),
                List.of("lag(\"u0\", 1)", "lag(u0)")));
    if (function.get(0).endsWith("()")) {
      ranks.add(name);
    }
    if (areFew(key)) {
      ranksOfFewGroups.add(name);
    }
    fields.add(new Field(name, null, Spread.WIDE));
    return new Stage(
        "ds.withColumn(\"%s\", %s.over(Window%s.orderBy(\"%s\")))"
            .formatted(
                name,
                function.get(0),
                key.isEmpty() ? "" : ".partitionBy(" + api(key) + ")",
                order),
        "SELECT *, %s OVER (%sORDER BY %s) AS %s FROM $"
            .formatted(
                function.get(1),
                key.isEmpty() ? "" : "PARTITION BY " + sql(key) + " ",
                order,
                name),
        move("window", key));
  }

  private Stage aggregate() {
    List<Field> key = key().stream().filter(field -> !field.name().equals("u0")).toList();
    if (key.isEmpty()) {
      return null;
    }
    boolean collects = random.nextBoolean();
    String name = (collects ? "list" : "a") + names++;
    String function = collects ? "collect_list" : pick(List.of("sum", "min", "first"));
    Stage.Move move = collects ? move("aggregate", key) : null;
    small |= areFew(key);
    fields.clear();
    unusedSources.clear();
    ranks.clear();
    fields.add(new Field("u0", "other", Spread.WIDE));
    key.forEach(
        field -> fields.add(field.spread() == Spread.HOT ? field.with(Spread.WIDE) : field));
    fields.add(new Field(name, null, Spread.WIDE));
    String by = random.nextBoolean() ? sql(key) : key.size() == 1 ? "1" : "1, 2";
    return new Stage(
        "ds.groupBy(%s).agg(max(\"u0\").as(\"u0\"), %s(\"u0\").as(\"%s\"))"
            .formatted(api(key), function, name),
        "SELECT %s, max(u0) AS u0, %s(u0) AS %s FROM $ GROUP BY %s"
            .formatted(sql(key), function, name, by),
        move);
  }

  private Stage join() {
    if (joins == PhysicalPlans.COLUMNS) {
      return null;
    }
    int table = joins++;
    Field key = key().get(0);
    String type = pick(List.of("inner", "inner", "left", "left", "left_semi", "left_anti"));
    String hint = pick(List.of("", "", "", "merge", "broadcast"));
    Stage.Move move = move("join", List.of(key));
    if (key.origin().startsWith("x")
        && key.spread() == Spread.HOT
        && (type.equals("inner") || type.equals("left_semi"))) {
      fields.set(fields.indexOf(key), key.with(Spread.WIDE));
      move = move("join", List.of(key.with(Spread.WIDE)));
    }
    if (!type.contains("_")) {
      fields.add(
          new Field("x" + table, "x" + table, type.equals("left") ? Spread.HOT : Spread.WIDE));
      small = false;
    }
    String other =
        "spark.table(\"d%d\").select(\"y%1$d\", \"x%1$d\")%s"
            .formatted(table, hint.isEmpty() ? "" : ".hint(\"" + hint + "\")");
    String comment = hint.isEmpty() ? "" : "/*+ " + hint + "(d) */ ";
    return new Stage(
        "ds.join(%s, col(\"%s\").equalTo(col(\"y%d\")), \"%s\")"
            .formatted(other, key.name(), table, type),
        type.equals("inner") && random.nextBoolean()
            ? "SELECT %sa.*, d.x%d FROM $ a, d%2$d d WHERE a.%s = d.y%2$d"
                .formatted(comment, table, key.name())
            : "SELECT %sa.*%s FROM $ a %s JOIN d%d d ON a.%s = d.y%4$d"
                .formatted(
                    comment,
                    type.contains("_") ? "" : ", d.x" + table,
                    type.replace('_', ' '),
                    table,
                    key.name()),
        move);
  }

  private Stage other() {
    return switch (random.nextInt(7)) {
      case 0, 1 -> {
        small = true;
        yield new Stage("ds.limit(50)", "SELECT * FROM $ LIMIT 50");
      }
      case 2 -> new Stage("ds.cache()", null);
      case 3 -> new Stage("ds.sortWithinPartitions(\"u0\")", "SELECT * FROM $ SORT BY u0");
      case 4 -> new Stage("ds.sample(0.5)", "SELECT * FROM $ TABLESAMPLE (50 PERCENT)");
      case 5 ->
          new Stage(
              "ds.union(ds.filter(\"u0 > 9\"))",
              "SELECT * FROM $ UNION ALL SELECT * FROM $ WHERE u0 > 9");
      default -> new Stage("ds.coalesce(16)", "SELECT /*+ COALESCE(16) */ * FROM $");
    };
  }
}
