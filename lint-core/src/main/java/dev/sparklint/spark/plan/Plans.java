package dev.sparklint.spark.plan;

import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.spark.lineage.Names;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds the plan of each Dataset as the driver makes it, and tells which shuffles that adds. */
public final class Plans {
  private static final Object RELATION = "relation";

  private static final Pattern READS =
      Pattern.compile("DataFrameReader|DataStreamReader|SparkSession|SQLContext");

  /**
   * The effect of one call: its result's relation, the shuffles it adds, and a filter it applies.
   */
  public record Planned(Relation relation, List<Exchange> exchanges, @Nullable Expr filter) {
    static Planned of(Relation relation) {
      return new Planned(relation, List.of(), null);
    }
  }

  private final Names names;
  private final Schemas schemas;
  private final SqlText sql;
  private final Columns columns;

  public Plans(Tracer tracer, Names names) {
    this.names = names;
    this.schemas = new Schemas(tracer);
    this.sql = new SqlText(tracer.knowledge());
    this.columns = new Columns(sql, this::relationOf);
  }

  public SqlText sql() {
    return sql;
  }

  public Relation relationOf(Value dataset) {
    if (!(dataset instanceof Instance one)) {
      return Relations.opaque(false);
    }
    List<Relation> known = Cell.notes(one.peek(RELATION), Relation.class);
    if (known.isEmpty()) {
      known =
          List.of(
              one.origin() instanceof Origin.Untracked
                  ? Relations.opaque(false)
                  : schemas.tableOf(one));
      one.cell(RELATION).initialize(Literal.of(known.get(0)));
    }
    return known.get(0);
  }

  /** Plans a call whose result is a Dataset, or a step on the way to one. */
  public Planned called(Origin.Call call, Instance result) {
    Planned planned = plan(call, result);
    result.cell(RELATION).initialize(Literal.of(planned.relation()));
    return planned;
  }

  private Planned plan(Origin.Call call, Instance result) {
    String owner = TypeRef.simpleName(call.method().owner());
    List<Value> arguments = call.spreadArguments();
    Value receiver = call.receiver();
    if (READS.matcher(owner).matches()) {
      return read(call, result);
    } else if (owner.equals("functions") && call.name().equals("broadcast")) {
      return Planned.of(Relations.labelled(relationOf(arguments.get(0)), null, "broadcast"));
    } else if (receiver == null) {
      return Planned.of(Relations.opaque(false));
    } else if (owner.equals("DataFrameNaFunctions")) {
      return Planned.of(withoutNulls(call, relationOf(receiver)));
    } else if (owner.equals("RelationalGroupedDataset")
        && receiver instanceof Instance grouped
        && grouped.origin() instanceof Origin.Call grouping
        && grouping.name().equals("groupBy")
        && grouping.receiver() != null) {
      Place place = call.site().place();
      List<Expr> keys = columns.named(grouping.spreadArguments(), place);
      Exchange exchange =
          Exchange.ofAggregate(
              "groupBy()", relationOf(grouping.receiver()), keys, columns.named(arguments, place));
      boolean fewGroups = Groups.areFew(exchange.input(), keys, sql.knowledge());
      return new Planned(
          Relations.opaque(fewGroups), keys.isEmpty() ? List.of() : List.of(exchange), null);
    }
    return owner.equals("Dataset")
        ? transformed(call, relationOf(receiver), result)
        : Planned.of(Relations.opaque(false));
  }

  private Planned read(Origin.Call call, Instance result) {
    String text = call.arguments().isEmpty() ? "" : Texts.of(call.arguments().get(0));
    Map<String, Relation> views = new HashMap<>();
    if (call.is(Tag.NAMES_VIEWS)) {
      names.viewsIn(text).forEach((name, view) -> views.put(name, relationOf(view)));
    }
    return switch (call.name()) {
      case "sql" -> sql.query(call.arguments().get(0), views, call.site().place());
      case "table" ->
          Planned.of(views.getOrDefault(text.toLowerCase(Locale.ROOT), Relations.table()));
      case "range" -> Planned.of(Relations.table(List.of(new Expr.Input("id", "long", 0)), true));
      default -> Planned.of(schemas.tableOf(result));
    };
  }

  private Planned transformed(Origin.Call call, Relation input, Instance result) {
    Place place = call.site().place();
    List<Value> arguments = call.spreadArguments();
    String first = arguments.isEmpty() ? null : lowerCase(arguments.get(0));
    String name = call.name();
    if (call.is(Tag.KEEPS_ROWS)) {
      return new Planned(input, moves(name, input, arguments, place), null);
    }
    return switch (name) {
      case "select" -> projected(input, columns.named(arguments, place), Set.of());
      case "selectExpr" ->
          projected(
              input,
              arguments.stream().map(each -> sql.expression(each, place)).toList(),
              Set.of());
      case "withColumn" -> {
        Expr value = columns.of(arguments.get(1), place);
        yield projected(
            input,
            first == null
                ? List.of(Expr.Marker.STAR, Expr.Marker.OPAQUE, value)
                : List.of(Expr.Marker.STAR, new Expr.Alias(value, first)),
            Set.of());
      }
      case "withColumnRenamed" -> {
        String renamed = lowerCase(arguments.get(1));
        yield first == null || renamed == null
            ? Planned.of(Relations.opaque(input.isSmall()))
            : projected(
                input,
                List.of(Expr.Marker.STAR, new Expr.Alias(Expr.Name.of(first), renamed)),
                Set.of(first));
      }
      case "drop" ->
          projected(
              input,
              List.of(Expr.Marker.STAR),
              arguments.stream()
                  .map(Plans::lowerCase)
                  .filter(Objects::nonNull)
                  .collect(Collectors.toSet()));
      case "toDF" -> Planned.of(arguments.isEmpty() ? input : renamedAll(input, arguments));
      case "as", "alias" ->
          Planned.of(
              first != null
                  ? Relations.labelled(input, first, null)
                  : input.columns() == null && isUntouched(call) ? schemas.tableOf(result) : input);
      case "filter", "where" -> {
        Value test = arguments.get(0);
        Expr condition =
            Columns.isColumn(test)
                ? columns.of(test, place)
                : call.method().parameters().contains(TypeRef.STRING.name())
                    ? sql.expression(test, place)
                    : Expr.Marker.OPAQUE;
        yield new Planned(Relations.filter(input, condition), List.of(), condition);
      }
      case "checkpoint", "localCheckpoint" -> Planned.of(Relations.stored(input, place));
      case "distinct" -> {
        List<String> all = input.columns();
        yield Planned.of(
            Relations.opaque(
                all == null
                    ? input.isSmall()
                    : Groups.areFew(
                        input, all.stream().map(Expr.Name::of).toList(), sql.knowledge())));
      }
      case "hint" -> hinted(input, first, arguments.subList(1, arguments.size()), place);
      case "join", "joinWith" -> joined(call, input);
      case "union", "unionAll", "unionByName" ->
          Planned.of(
              Relations.union(
                  input, relationOf(arguments.get(0)), name.equals("unionByName"), place));
      default ->
          Planned.of(
              Relations.opaque(
                  call.is(Tag.SHRINKS) || (input.isSmall() && !call.is(Tag.MULTIPLIES_ROWS))));
    };
  }

  /**
   * Whether the receiver comes straight from a reader, so that an encoder is all there is to know.
   */
  private static boolean isUntouched(Origin.Call call) {
    return call.receiver() instanceof Instance source
        && (!(source.origin() instanceof Origin.Call made)
            || READS.matcher(TypeRef.simpleName(made.method().owner())).matches());
  }

  private static Planned projected(Relation input, List<Expr> outputs, Set<String> dropped) {
    return new Planned(
        Relations.project(input, outputs, dropped), Exchange.ofWindows(input, outputs), null);
  }

  private static Relation renamedAll(Relation input, List<Value> newNames) {
    List<String> old = input.columns();
    List<Expr> outputs = new ArrayList<>();
    for (int i = 0; i < newNames.size(); i++) {
      String name = lowerCase(newNames.get(i));
      Expr value =
          old != null && old.size() == newNames.size()
              ? Expr.Name.of(old.get(i))
              : Expr.Marker.OPAQUE;
      outputs.add(name == null ? Expr.Marker.OPAQUE : new Expr.Alias(value, name));
    }
    return Relations.project(input, outputs, Set.of());
  }

  private List<Exchange> moves(String name, Relation input, List<Value> arguments, Place place) {
    Exchange.Purpose purpose =
        switch (name) {
          case "repartition" -> Exchange.Purpose.REPARTITION;
          case "repartitionByRange" -> Exchange.Purpose.RANGE;
          case "sort", "orderBy" -> Exchange.Purpose.SORT;
          default -> null;
        };
    if (purpose == null || arguments.isEmpty()) {
      return List.of();
    }
    Value first = arguments.get(0);
    boolean counted =
        first.options().stream()
            .allMatch(
                each ->
                    each.number() != null
                        || (each instanceof Instance number
                            && number.type().name().matches("int|java.lang.Integer")));
    Long count = first.number();
    List<Expr> keys = columns.named(arguments.subList(counted ? 1 : 0, arguments.size()), place);
    return keys.isEmpty()
        ? List.of()
        : List.of(
            Exchange.of(
                name + "()",
                purpose,
                input,
                keys,
                !counted ? null : Integer.valueOf(count == null ? 0 : count.intValue())));
  }

  private Planned hinted(
      Relation input, @Nullable String hint, List<Value> parameters, Place place) {
    if ("repartition".equals(hint) || "repartition_by_range".equals(hint)) {
      return new Planned(
          input,
          moves(
              "repartition".equals(hint) ? "repartition" : "repartitionByRange",
              input,
              parameters,
              place),
          null);
    }
    return Planned.of(
        hint != null && hint.matches("rebalance|coalesce")
            ? input
            : Relations.labelled(input, null, hint == null ? "broadcast" : hint));
  }

  private Planned joined(Origin.Call call, Relation left) {
    Place place = call.site().place();
    List<Value> arguments = call.arguments();
    Relation right = relationOf(arguments.get(0));
    String type = arguments.size() < 3 ? "inner" : lowerCase(arguments.get(2));
    if (type == null || arguments.size() < 2) {
      return Planned.of(Relations.opaque(false));
    }
    type = type.replace("_", "");
    Value on = arguments.get(1);
    List<String> using = Columns.isColumn(on) ? List.of() : namesIn(on);
    Expr condition =
        Columns.isColumn(on)
            ? columns.of(on, place)
            : using.isEmpty() ? Expr.Marker.OPAQUE : Expr.Marker.STAR;
    Relation relation =
        call.name().equals("join") && condition != Expr.Marker.OPAQUE
            ? Relations.join(left, right, type, using, place)
            : Relations.opaque(false);
    return new Planned(
        relation, Exchange.ofJoin(call.name() + "()", left, right, type, using, condition), null);
  }

  /** A name, or an array or list of names written out; empty if any is not known. */
  private static List<String> namesIn(Value value) {
    List<Value> items = List.of(value);
    if (value instanceof Instance list) {
      items =
          list.origin() instanceof Origin.Computed array && array.operator() == Operator.ARRAY
              ? array.operands()
              : list.origin() instanceof Origin.Call made && made.name().matches("of|asList")
                  ? made.spreadArguments()
                  : items;
    }
    List<String> found = items.stream().map(Plans::lowerCase).filter(Objects::nonNull).toList();
    return found.size() == items.size() ? found : List.of();
  }

  private Relation withoutNulls(Origin.Call call, Relation input) {
    Place place = call.site().place();
    List<Value> arguments = call.arguments();
    if (!call.name().equals("fill")) {
      return Relations.filter(input, Expr.Marker.OPAQUE);
    }
    Map<String, Value> fills = new LinkedHashMap<>();
    if (arguments.size() == 2) {
      namesIn(arguments.get(1)).forEach(name -> fills.put(name, arguments.get(0)));
    } else if (arguments.get(0) instanceof Instance map
        && map.origin() instanceof Origin.Call made
        && made.name().matches("of|singletonMap")) {
      for (int i = 0; i + 1 < made.arguments().size(); i += 2) {
        fills.put(String.valueOf(lowerCase(made.arguments().get(i))), made.arguments().get(i + 1));
      }
    }
    List<Expr> outputs = new ArrayList<>(List.of(Expr.Marker.STAR));
    fills.forEach(
        (name, value) ->
            outputs.add(
                new Expr.Alias(
                    new Expr.Fn(
                        "na.fill", List.of(Expr.Name.of(name), columns.of(value, place)), place),
                    name)));
    return Relations.project(input, outputs, Set.of());
  }

  private static @Nullable String lowerCase(Value value) {
    String text = value.text();
    return text == null ? null : text.toLowerCase(Locale.ROOT);
  }
}
