package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.Tag;
import dev.sparklint.source.Place;
import dev.sparklint.spark.plan.Aggregate;
import dev.sparklint.spark.plan.Barrier;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Filter;
import dev.sparklint.spark.plan.Join;
import dev.sparklint.spark.plan.Labelled;
import dev.sparklint.spark.plan.Limit;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Project;
import dev.sparklint.spark.plan.Repartition;
import dev.sparklint.spark.plan.Sort;
import dev.sparklint.spark.plan.Union;
import dev.sparklint.spark.plan.Watermark;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one call of a Dataset's method as an operator on its plan. */
final class Operators {
  private final Datasets datasets;
  private final Columns columns;
  private final Arguments reader;
  private final Origin.Call call;
  private final List<Value> given;
  private final Place place;
  private final Where where;

  Operators(Datasets datasets, Columns columns, Origin.Call call) {
    this.datasets = datasets;
    this.columns = columns;
    this.reader = columns.arguments;
    this.call = call;
    this.given = call.arguments();
    this.place = call.site().place();
    this.where = Where.at(call.site(), call.name() + "()");
  }

  /** {@code tasks} are the user's functions that the call is given. */
  Plan on(Plan input, List<Shipment> tasks) {
    if (call.is(Tag.KEEPS_ROWS)) {
      return Barrier.of(input, Barrier.Kind.KEEPS_ROWS, where);
    }
    return switch (call.name()) {
      case "select" -> Project.select(input, columns.named(given, place), where);
      case "selectExpr" ->
          Project.select(
              input,
              reader.spread(given).stream()
                  .map(each -> datasets.sql.expression(each, call, reader))
                  .toList(),
              where);
      case "agg" ->
          new Project(
              Aggregate.by(input, List.of(), where), columns.named(given, place), Set.of(), where);
      case "withColumn", "withColumns" -> withColumns(input);
      case "withColumnRenamed", "withColumnsRenamed" -> renamed(input);
      case "drop" ->
          Project.dropping(
              input,
              names(given).filter(name -> !name.contains(Texts.HOLE)).collect(Collectors.toSet()),
              where);
      case "toDF" ->
          reader.spread(given).isEmpty()
              ? new Labelled(input, null, null)
              : Project.renamingAll(input, names(given).toList(), where);
      case "as", "alias" ->
          new Labelled(input, reader.isText(given.get(0)) ? reader.name(given.get(0)) : null, null);
      case "filter", "where" -> filtered(input, tasks);
      case "limit" -> new Limit(input, given.get(0).number());
      case "sort", "orderBy" -> new Sort(input, columns.named(given, place), where);
      case "repartition", "repartitionByRange", "coalesce" ->
          repartitioned(input, call.name().replace("ByRange", "_by_range"), given);
      case "hint" -> hinted(input);
      case "sortWithinPartitions" -> Barrier.of(input, Barrier.Kind.SORTS_LOCALLY, where);
      case "checkpoint", "localCheckpoint" -> Barrier.of(input, Barrier.Kind.CHECKPOINT, where);
      case "distinct", "dropDuplicates" ->
          reader.spread(given).isEmpty()
              ? Aggregate.distinct(input, where)
              : Aggregate.deduplicating(input, columns.named(given, place), where);
      case "withWatermark" -> new Watermark(input, reader.name(given.get(0)), place);
      case "join", "crossJoin" -> joined(input);
      case "joinWith" -> Barrier.of(joined(input), Barrier.Kind.OTHER, where);
      case "union", "unionAll", "unionByName" ->
          new Union(input, datasets.planOf(given.get(0)), call.name().equals("unionByName"), where);
      default -> other(input, tasks);
    };
  }

  private Stream<String> names(List<Value> values) {
    return columns.named(values, place).stream()
        .map(
            each ->
                each instanceof Expr.Name name && name.owner() == null
                    ? Objects.requireNonNullElse(name.alias(), "").replaceFirst(".+", "$0.")
                        + name.name()
                    : Texts.HOLE);
  }

  /** The arguments as pairs, whether they are two values or a map. */
  private @Nullable List<Value> pairs() {
    return given.size() == 1 ? Arguments.entriesOf(given.get(0)) : given.subList(0, 2);
  }

  private Plan withColumns(Plan input) {
    List<Value> pairs = given.size() > 1 && call.name().endsWith("s") ? null : pairs();
    List<Expr> added =
        new ArrayList<>(
            pairs == null ? List.of(new Expr.Alias(Expr.Unknown.ANY, Texts.HOLE)) : List.of());
    for (int i = 0; pairs != null && i < pairs.size(); i += 2) {
      added.add(columns.aliased(pairs.get(i + 1), pairs.get(i), place));
    }
    return Project.adding(input, added, where);
  }

  private Plan renamed(Plan input) {
    List<Value> pairs = pairs();
    Plan plan =
        pairs == null
            ? Project.adding(input, List.of(new Expr.Alias(Expr.Unknown.ANY, Texts.HOLE)), where)
            : input;
    for (int i = 0; pairs != null && i < pairs.size(); i += 2) {
      String old = reader.name(pairs.get(i));
      String name = reader.name(pairs.get(i + 1));
      Expr column =
          new Expr.Alias(
              Expr.Name.of(
                  name.equals(old) && old.equals(Texts.HOLE) ? Expr.Name.SAME_COLUMN : old),
              name);
      plan =
          new Project(
              plan,
              List.of(Expr.Star.ALL, column),
              old.equals(name) ? Set.of() : Set.of(old),
              where);
    }
    return plan;
  }

  private Plan filtered(Plan input, List<Shipment> tasks) {
    Value test = given.get(0);
    if (Columns.isColumn(test)) {
      return Filter.of(input, columns.of(test, place), where);
    }
    return reader.isText(test)
        ? Filter.of(input, datasets.sql.expression(test, call, reader), where)
        : Filter.typed(input, TestedColumns.of(tasks, input), where);
  }

  private Plan repartitioned(Plan input, String how, List<Value> parameters) {
    boolean counted =
        !parameters.isEmpty() && parameters.get(0).options().stream().allMatch(Operators::isNumber);
    Exchange.Count count =
        counted
            ? Exchange.Count.of(columns.of(parameters.get(0), place))
            : Exchange.Count.CONFIGURED;
    List<Expr> keys = columns.named(parameters.subList(counted ? 1 : 0, parameters.size()), place);
    return new Repartition(
        input, Objects.requireNonNull(Repartition.ofHint(how)), count, keys, where);
  }

  private static boolean isNumber(Value value) {
    return value.number() != null
        || value.any(
            each -> each.type().isPrimitive() || each.type().name().equals("java.lang.Integer"));
  }

  private Plan hinted(Plan input) {
    String hint = reader.name(given.get(0));
    if (Repartition.ofHint(hint) != null) {
      return repartitioned(input, hint, reader.spread(given.subList(1, given.size())));
    }
    return new Labelled(
        input, null, hint.contains(Texts.HOLE) ? "broadcast" : Join.isHint(hint) ? hint : null);
  }

  private Plan joined(Plan left) {
    Plan right = datasets.planOf(given.get(0));
    String type = given.size() < 3 ? "inner" : reader.name(given.get(2));
    List<Expr> on = given.size() < 2 ? List.of() : columns.named(given.subList(1, 2), place);
    boolean byNames = given.size() > 1 && !Columns.isColumn(given.get(1));
    List<String> using =
        on.stream()
            .filter(each -> byNames)
            .map(Expr::outputName)
            .filter(name -> name != null && !name.contains(Texts.HOLE))
            .toList();
    List<Expr> conditions =
        !byNames ? on : using.size() == on.size() ? List.of() : List.of(Expr.Unknown.ANY);
    return new Join(left, right, Join.Type.named(type), using, conditions, where);
  }

  private boolean hasPandasAggregate() {
    return place.file().isPython()
        && Terms.find(
                given,
                part ->
                    part.any(
                        each ->
                            each.origin() instanceof Origin.Call made
                                && made.is(Tag.NEEDS_WHOLE_GROUPS)),
                part -> !part.any(each -> each.type().simpleName().equals("Dataset")))
            != null;
  }

  /**
   * A step on {@code groupBy}, {@code rollup} or {@code cube}, whose keys are {@code grouping}'s.
   */
  Plan aggregated(Plan input, Origin.Call grouping, boolean pivoted) {
    List<Expr> keys = columns.named(grouping.arguments(), grouping.site().place());
    Where at = where.named(grouping.name() + "()");
    if (call.is(Tag.NEEDS_WHOLE_GROUPS) || hasPandasAggregate()) {
      return new Project(
          Aggregate.whole(
              input,
              keys,
              where.named(
                  grouping.name()
                      + "() with "
                      + (call.name().equals("agg") ? "a pandas UDF" : call.name() + "()"))),
          List.of(Expr.Unknown.ANY),
          Set.of(),
          where);
    }
    List<Expr> outputs = new ArrayList<>(keys);
    if (call.name().equals("count") && !pivoted) {
      outputs.add(new Expr.Alias(datasets.functions.builtIn("count", List.of(), place), "count"));
    } else {
      boolean plain = !pivoted && call.name().equals("agg") && Columns.isColumn(given.get(0));
      outputs.addAll(plain ? columns.named(given, place) : List.of(Expr.Unknown.ANY));
    }
    return new Project(
        grouping.name().equals("groupBy")
            ? Aggregate.by(input, keys, at)
            : Aggregate.withSubtotals(input, keys, at),
        outputs,
        Set.of(),
        at);
  }

  /** A step on {@code na()}. */
  Plan withoutNulls(Plan input) {
    if (!call.name().equals("fill")) {
      List<Expr> tested =
          columns.named(given.stream().filter(each -> Items.inOrder(each) != null).toList(), place);
      return call.name().equals("drop")
          ? Filter.of(
              input,
              tested.isEmpty()
                  ? Expr.Unknown.ANY
                  : datasets.functions.builtIn("isnotnull", tested, place),
              where)
          : Barrier.of(input, Barrier.Kind.OTHER, where);
    }
    List<Expr> filled = new ArrayList<>();
    if (given.size() == 2) {
      reader.spread(given.subList(1, 2)).forEach(name -> filled.add(filled(name, given.get(0))));
    } else {
      List<Value> entries =
          Objects.requireNonNullElse(Arguments.entriesOf(given.get(0)), List.of());
      for (int i = 0; i < entries.size(); i += 2) {
        filled.add(filled(entries.get(i), entries.get(i + 1)));
      }
    }
    filled.removeIf(column -> String.valueOf(column.outputName()).contains(Texts.HOLE));
    return Project.adding(input, filled, where);
  }

  private Expr filled(Value column, Value fallback) {
    String name = reader.name(column);
    return new Expr.Alias(
        datasets.functions.builtIn(
            "na.fill", List.of(Expr.Name.of(name), columns.of(fallback, place)), place),
        name);
  }

  private Plan other(Plan input, List<Shipment> tasks) {
    List<Plan> inputs = new ArrayList<>(List.of(input));
    given.stream().filter(datasets::isDataset).forEach(other -> inputs.add(datasets.planOf(other)));
    boolean multiplies = call.is(Tag.MULTIPLIES_ROWS);
    Barrier.Kind kind = call.is(Tag.SHRINKS) ? Barrier.Kind.SHRINKS : Barrier.Kind.OTHER;
    if (multiplies || call.is(Tag.WORKS_ON_ROWS)) {
      kind = multiplies ? Barrier.Kind.MULTIPLIES : Barrier.Kind.MAPS;
    }
    return new Barrier(inputs, kind, where, multiplies ? datasets.udfs.drawIn(tasks) : null);
  }
}
