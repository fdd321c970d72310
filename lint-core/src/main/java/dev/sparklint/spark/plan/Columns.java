package dev.sparklint.spark.plan;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a traced {@code Column} as an expression. */
final class Columns {

  /** Functions whose strings are all column names; in the others only the first is one. */
  private static final Set<String> TAKE_NAMES = Set.of("struct", "array", "greatest", "least");

  private final SqlText sql;
  private final Function<Value, Relation> relations;
  private final Map<Instance, Expr> known = new HashMap<>();

  Columns(SqlText sql, Function<Value, Relation> relations) {
    this.sql = sql;
    this.relations = relations;
  }

  /** Arguments that are columns or their names. */
  List<Expr> named(List<Value> values, Place place) {
    return values.stream()
        .map(
            value ->
                value.text() != null
                    ? Expr.Name.of(Texts.of(value))
                    : isColumn(value) ? of(value, place) : Expr.Marker.OPAQUE)
        .toList();
  }

  /** A column, or a value that stands for a literal. */
  Expr of(Value value, Place place) {
    if (value instanceof Literal literal) {
      return new Expr.Lit(literal.value(), literal.place() == null ? place : literal.place());
    } else if (!isColumn(value)) {
      boolean plain =
          value.instances().stream()
              .noneMatch(
                  each ->
                      each.type().isVague()
                          || each.type().isArray()
                          || each.type()
                              .name()
                              .matches("(org\\.apache\\.spark|scala\\.collection).*"));
      return plain ? new Expr.Fixed(place) : Expr.Marker.OPAQUE;
    }
    Instance column = (Instance) value;
    Expr expression = known.get(column);
    if (expression == null) {
      expression = column.origin() instanceof Origin.Call call ? built(call) : Expr.Marker.OPAQUE;
      known.put(column, expression);
    }
    return expression;
  }

  static boolean isColumn(Value value) {
    return value instanceof Instance instance
        && instance.type().name().matches("org\\.apache\\.spark\\.sql\\.(Typed)?Column(Name)?");
  }

  private Expr built(Origin.Call call) {
    Place place = call.site().place();
    List<Value> arguments = call.spreadArguments();
    Value first = arguments.isEmpty() ? Literal.NULL : arguments.get(0);
    String owner = TypeRef.simpleName(call.method().owner());
    Value receiver = call.receiver();
    if (owner.equals("Dataset") && receiver != null) {
      return first.text() != null && Expr.Name.of(Texts.of(first)) instanceof Expr.Name name
          ? new Expr.Name(name.name(), name.alias(), relations.apply(receiver))
          : Expr.Marker.OPAQUE;
    } else if (receiver != null && isColumn(receiver)) {
      return method(call, of(receiver, place), arguments, place);
    } else if (call.method().isConstructor() || owner.equals("functions")) {
      return function(call.name(), arguments, place);
    }
    return Expr.Marker.OPAQUE;
  }

  private Expr function(String name, List<Value> arguments, Place place) {
    Value first = arguments.isEmpty() ? Literal.NULL : arguments.get(0);
    switch (name) {
      case "col",
          "column",
          MethodRef.CONSTRUCTOR,
          "asc",
          "desc",
          "asc_nulls_first",
          "asc_nulls_last",
          "desc_nulls_first",
          "desc_nulls_last" -> {
        return first.text() == null ? Expr.Marker.OPAQUE : Expr.Name.of(Texts.of(first));
      }
      case "lit", "typedLit", "typedlit" -> {
        boolean anyValue =
            first instanceof Instance value && !isColumn(value) && !value.type().isVague();
        return anyValue ? new Expr.Fixed(place) : of(first, place);
      }
      case "expr" -> {
        return sql.expression(first, place);
      }
      case "when" -> {
        return new Expr.Case(
            List.of(of(first, place)), List.of(of(arguments.get(1), place)), null, place);
      }
      case "callUDF", "call_udf", "call_function" -> {
        return Expr.Marker.OPAQUE;
      }
      default -> {
        List<Expr> operands = new ArrayList<>();
        boolean hasColumn = arguments.stream().anyMatch(Columns::isColumn);
        for (Value argument : arguments) {
          boolean text =
              argument.text() != null
                  || (argument instanceof Instance each && each.type().equals(TypeRef.STRING));
          boolean isName = text && !hasColumn && (operands.isEmpty() || TAKE_NAMES.contains(name));
          operands.add(isName ? named(List.of(argument), place).get(0) : of(argument, place));
        }
        return new Expr.Fn(name.toLowerCase(Locale.ROOT), operands, place);
      }
    }
  }

  private Expr method(Origin.Call call, Expr receiver, List<Value> arguments, Place place) {
    String name = call.name();
    Value first = arguments.isEmpty() ? Literal.NULL : arguments.get(0);
    if (name.matches("as|alias|name")) {
      return first.text() == null
          ? Expr.Marker.OPAQUE
          : new Expr.Alias(receiver, Texts.of(first).toLowerCase(Locale.ROOT));
    } else if (name.matches("(asc|desc)(_nulls_.*)?")) {
      return receiver;
    } else if (name.equals("cast")) {
      return new Expr.Fn("cast " + Schemas.typeName(first), List.of(receiver), place);
    } else if (name.equals("over")) {
      return new Expr.Over(receiver, arguments.isEmpty() ? List.of() : partitionOf(first), place);
    } else if (receiver instanceof Expr.Case ladder && name.equals("otherwise")) {
      return new Expr.Case(ladder.conditions(), ladder.results(), of(first, place), ladder.place());
    } else if (receiver instanceof Expr.Case ladder && name.equals("when")) {
      return new Expr.Case(
          append(ladder.conditions(), of(first, place)),
          append(ladder.results(), of(arguments.get(1), place)),
          null,
          ladder.place());
    }
    List<Expr> operands = new ArrayList<>(List.of(receiver));
    arguments.forEach(argument -> operands.add(of(argument, place)));
    return new Expr.Fn(sql.knowledge().sqlNameOf(name), operands, place);
  }

  private static List<Expr> append(List<Expr> list, Expr last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /**
   * The last {@code partitionBy} of a window; none if the chain starts at {@code Window} without
   * one.
   */
  private @Nullable List<Expr> partitionOf(Value window) {
    if (!(window instanceof Instance spec && spec.origin() instanceof Origin.Call call)) {
      return null;
    } else if (call.name().equals("partitionBy")) {
      return named(call.spreadArguments(), call.site().place());
    } else if (TypeRef.simpleName(call.method().owner()).equals("Window")) {
      return List.of();
    }
    return call.receiver() == null ? null : partitionOf(call.receiver());
  }
}
