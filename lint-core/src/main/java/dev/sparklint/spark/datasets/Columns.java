package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a traced {@code Column} as an expression. */
final class Columns {
  private static final Set<String> COLUMN_TYPES =
      Set.of(
          "org.apache.spark.sql.Column",
          "org.apache.spark.sql.TypedColumn",
          "org.apache.spark.sql.ColumnName");

  private static final String OUT_OF_SIGHT = "a column comes from code that is out of sight";

  /** Functions whose strings are all column names; in the others only the first is one. */
  private static final Set<String> TAKE_NAMES = Set.of("struct", "array", "greatest", "least");

  private final Datasets datasets;
  private final Functions functions;
  final Arguments arguments;
  private final IdentityHashMap<Value, Expr> known = new IdentityHashMap<>();

  Columns(Datasets datasets, Arguments arguments) {
    this.datasets = datasets;
    this.functions = datasets.functions;
    this.arguments = arguments;
  }

  Columns with(Value variable, Value value) {
    return new Columns(datasets, arguments.with(variable, value));
  }

  /** Arguments that are columns or their names, or lists of those. */
  List<Expr> named(List<Value> values, Place place) {
    return arguments.spread(values).stream()
        .map(
            value ->
                arguments.isText(value)
                    ? nameOf(value)
                    : isColumn(value) ? of(value, place) : unseen(value))
        .toList();
  }

  /** A column under a name, which it may use itself although it is not known. */
  Expr aliased(Value column, Value name, Place place) {
    String text = arguments.name(name);
    return new Expr.Alias(
        (text.equals(Texts.HOLE) ? with(name, Literal.of(Expr.Name.SAME_COLUMN)) : this)
            .of(column, place),
        text);
  }

  /** A column, or a value that stands for a literal. */
  Expr of(Value given, Place place) {
    Value value = arguments.valueOf(given);
    if (value instanceof Literal literal) {
      boolean unknown = literal.text() != null && Texts.of(literal).contains(Texts.HOLE);
      return unknown
          ? new Expr.Fixed(place)
          : new Expr.Lit(literal.value(), literal.place() == null ? place : literal.place());
    } else if (!isColumn(value)) {
      return value.any(Columns::mayHoldColumns) ? unseen(value) : new Expr.Fixed(place);
    }
    Expr expression = known.get(value);
    if (expression == null) {
      expression = value instanceof Either either ? oneOf(either, place) : built((Instance) value);
      known.put(value, expression);
    }
    return expression;
  }

  static boolean isColumn(Value value) {
    return value.any(each -> COLUMN_TYPES.contains(each.type().name()));
  }

  private static boolean mayHoldColumns(Instance value) {
    return value.type().isVague()
        || value.type().isArray()
        || value.type().name().matches("(org\\.apache\\.spark|scala\\.collection).*");
  }

  private static Expr unseen(Value value) {
    String gap = Terms.cutOffIn(List.of(value), any -> false);
    return new Expr.Unknown(gap == null && isColumn(value) ? OUT_OF_SIGHT : gap);
  }

  private Expr oneOf(Either either, Place place) {
    List<Value> options = Options.of(either);
    String assumption =
        Options.areBranches(either) ? "the driver takes the branch that gives this column" : null;
    return options.size() == 1
        ? of(options.get(0), place)
        : new Expr.OneOf(
            options.stream().map(each -> new Expr.Option(of(each, place), assumption)).toList());
  }

  private Expr nameOf(Value value) {
    String text = arguments.name(value);
    int dot = text.endsWith("`") ? text.lastIndexOf(".`") : text.lastIndexOf('.');
    String alias = dot < 0 ? null : text.substring(0, dot).replace("`", "");
    String name = text.substring(dot + 1).replace("`", "");
    return text.endsWith("*") ? new Expr.Star(alias) : new Expr.Name(name, alias, null);
  }

  private Expr built(Instance column) {
    Origin.Call call = column.call();
    if (call == null) {
      return unseen(column);
    }
    Place place = call.site().place();
    List<Value> given = arguments.spread(call.arguments());
    String owner = TypeRef.simpleName(call.method().owner());
    Value receiver = call.receiver();
    if (call.is(Tag.APPLIES_UDF) && receiver != null) {
      return datasets.udfs.call(receiver, named(given, place), place);
    } else if (owner.equals("Dataset") && receiver != null) {
      Expr named = nameOf(given.get(0));
      return named instanceof Expr.Name name && !call.name().equals("colRegex")
          ? new Expr.Name(name.name(), name.alias(), datasets.planOf(receiver))
          : Expr.Unknown.ANY;
    } else if (receiver != null && isColumn(receiver)) {
      return method(call, receiver, given, place);
    }
    return call.method().isConstructor() || owner.matches("functions\\$?")
        ? function(call, given, place)
        : Expr.Unknown.ANY;
  }

  private Expr function(Origin.Call call, List<Value> given, Place place) {
    Value first = given.isEmpty() ? Literal.NULL : given.get(0);
    String name = call.name();
    if (name.matches("col|column|<init>|(asc|desc)(_nulls_.*)?")) {
      return arguments.isText(first) || first.any(each -> each.type().isVague())
          ? nameOf(first)
          : Expr.Unknown.ANY;
    }
    return switch (name) {
      case "lit", "typedLit", "typedlit" -> {
        Value value = call.arguments().get(0);
        yield value.any(each -> !isColumn(each) && !each.type().isVague())
                && arguments.valueOf(value) == value
            ? new Expr.Fixed(place)
            : of(value, place);
      }
      case "expr" -> datasets.sql.expression(first, call, arguments);
      case "when" ->
          new Expr.Case(
              List.of(of(first, place)), List.of(of(call.arguments().get(1), place)), null, place);
      case "callUDF", "call_udf", "call_function" -> {
        List<Expr> operands = named(given.subList(1, given.size()), place);
        yield Objects.requireNonNullElse(
            datasets.udfs.call(arguments.name(first), operands, place),
            new Expr.Udf(operands, place, KeyShape.UNKNOWN, null));
      }
      default -> {
        List<Expr> operands = new ArrayList<>();
        boolean hasColumn = given.stream().anyMatch(Columns::isColumn);
        for (Value argument : given) {
          boolean isName =
              arguments.isText(argument)
                  && !hasColumn
                  && (operands.isEmpty() || TAKE_NAMES.contains(name));
          operands.add(isName ? nameOf(argument) : of(argument, place));
        }
        operands.removeIf(operand -> operand instanceof Expr.Star && name.equals("count"));
        yield functions.builtIn(datasets.knowledge.sqlNameOf(name), operands, place);
      }
    };
  }

  private Expr method(Origin.Call call, Value column, List<Value> given, Place place) {
    String name = call.name();
    Value first = given.isEmpty() ? Literal.NULL : given.get(0);
    if (name.matches("as|alias|name")) {
      boolean encodes = first.any(each -> each.type().simpleName().contains("Encoder"));
      return encodes
          ? of(column, place)
          : call.arguments().get(0) == first ? aliased(column, first, place) : Expr.Unknown.ANY;
    }
    Expr receiver = of(column, place);
    if (name.matches("(asc|desc)(_nulls_.*)?")) {
      return receiver;
    } else if (name.matches("(try_)?cast")) {
      return functions.cast(receiver, Schemas.typeName(first), place);
    } else if (name.equals("over")) {
      return given.isEmpty()
          ? new Expr.Over(receiver, List.of(), List.of(), false, null)
          : over(receiver, first);
    } else if (receiver instanceof Expr.Case ladder && name.equals("otherwise")) {
      return new Expr.Case(
          ladder.conditions(),
          ladder.results(),
          of(call.arguments().get(0), place),
          ladder.place());
    } else if (receiver instanceof Expr.Case ladder && name.equals("when")) {
      return new Expr.Case(
          append(ladder.conditions(), of(first, place)),
          append(ladder.results(), of(call.arguments().get(1), place)),
          null,
          ladder.place());
    }
    List<Expr> operands = new ArrayList<>(List.of(receiver));
    given.forEach(argument -> operands.add(of(argument, place)));
    if (name.equals("isin") && Items.inOrder(call.arguments().get(0)) == null) {
      // One value may stand for all that a loop has added.
      operands.add(Expr.Unknown.ANY);
    }
    return functions.builtIn(datasets.knowledge.sqlNameOf(name), operands, place);
  }

  private static List<Expr> append(List<Expr> list, Expr last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /** The last {@code partitionBy} and {@code orderBy} of a chain count. */
  private Expr over(Expr function, Value window) {
    Map<String, List<Expr>> clauses = new HashMap<>();
    Value spec = window;
    while (spec != null) {
      Origin.Call call = spec instanceof Instance made ? made.call() : null;
      if (call == null) {
        clauses.putIfAbsent(
            "partitionBy",
            List.of(
                new Expr.Unknown(
                    spec instanceof Either
                        ? "its window is one of several"
                        : "its window comes from code that is out of sight")));
        break;
      }
      clauses.putIfAbsent(
          call.name(),
          named(call.name().endsWith("By") ? call.arguments() : List.of(), call.site().place()));
      spec =
          TypeRef.simpleName(call.method().owner()).matches("Window\\$?") ? null : call.receiver();
    }
    return new Expr.Over(
        function,
        clauses.getOrDefault("partitionBy", List.of()),
        clauses.getOrDefault("orderBy", List.of()),
        clauses.containsKey("rowsBetween"),
        null);
  }
}
