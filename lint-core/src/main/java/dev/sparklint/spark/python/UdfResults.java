package dev.sparklint.spark.python;

import dev.sparklint.facts.PySpark;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.datasets.Schemas;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.python.Operators;
import dev.sparklint.trace.python.Sequences;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds what a UDF returns against the type that it declares. */
final class UdfResults {
  /** By SQL type, the Python types that Spark turns into null. Anything becomes a string. */
  private static final Map<String, Set<String>> REFUSED =
      Map.of(
          "byte|tinyint|short|smallint|int|long", Set.of("float", "str", "bool", "list"),
          "float|double|real", Set.of("int", "str", "bool", "list"),
          "boolean", Set.of("int", "float", "str", "list"),
          "decimal.*", Set.of("int", "float", "str", "bool"),
          "array.*", Set.of("int", "float", "str", "bool"));

  private static final Map<TypeRef, String> PYTHON_NAMES =
      Map.of(
          TypeRef.LONG,
          "int",
          TypeRef.DOUBLE,
          "float",
          TypeRef.STRING,
          "str",
          TypeRef.BOOLEAN,
          "bool",
          Sequences.LIST,
          "list");

  private UdfResults() {}

  static List<PySpark.WrongResult> wrongIn(Shipment task, Value type, Site declaration) {
    Value result = task.result();
    String declared = Schemas.typeName(type);
    Set<String> refused =
        REFUSED.entrySet().stream()
            .filter(each -> declared.matches(each.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(Set.of());
    List<PySpark.WrongResult> wrong = new ArrayList<>();
    for (Value option : result == null ? List.<Value>of() : result.options()) {
      // Whatever is divided, the result is no int.
      boolean quotient =
          refused.contains("float")
              && !refused.contains("int")
              && option.any(
                  each ->
                      each.origin() instanceof Origin.Computed made
                          && made.operator() == Operator.DIVIDE);
      String own = quotient ? "float" : PYTHON_NAMES.get(Operators.typeOf(option));
      Place place =
          option instanceof Literal literal ? literal.place() : ((Instance) option).place();
      if (own != null
          && refused.contains(own)
          && place != null
          && (quotient || isEvident(option))) {
        wrong.add(
            new PySpark.WrongResult(
                task.call().site(),
                new Step(own, place),
                new Step(declared, declaration.place()),
                option == result || isReturned(place, task.function())));
      }
    }
    return wrong;
  }

  /** An annotation may be wrong, and a library's comparison may give a series. */
  private static boolean isEvident(Value option) {
    if (!(option instanceof Instance made)) {
      return true;
    }
    return made.origin() instanceof Origin.Computed computed
        ? !made.type().isPrimitive()
            || computed.operands().stream()
                .allMatch(
                    each ->
                        made.type().isBoolean()
                            || each.options().stream().allMatch(UdfResults::isEvident))
        : made.call() != null;
  }

  /** Whether it is written in a result of the function itself. */
  private static boolean isReturned(Place value, Value function) {
    return function instanceof Instance one
        && one.origin() instanceof Origin.Closure closure
        && (closure.code().body().isClosure()
            ? closure.code().place().contains(value)
            : Nodes.any(
                closure.code().body().code(),
                node ->
                    node instanceof Node.Jump exit
                        && exit.target() != null
                        && exit.place().contains(value)));
  }
}
