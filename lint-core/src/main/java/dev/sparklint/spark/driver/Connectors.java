package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.Tagged;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The project's methods that Spark itself calls, and whose results it sends to the tasks. */
final class Connectors {
  private Connectors() {}

  static List<MethodShape> methods(Knowledge knowledge, Watch watch) {
    return knowledge.catalog().tag().stream()
        .filter(entry -> entry.tag() == Tag.SHIPS_RESULT)
        .flatMap(entry -> candidates(entry, knowledge.program()))
        .filter(method -> shipsResult(method, knowledge) && method.body() != null)
        .filter(method -> watch.startsIn(Root.of(method).body().place().file()))
        .distinct()
        .toList();
  }

  /** An anonymous class is no known subtype, and is found by the method around it. */
  private static Stream<MethodShape> candidates(Tagged entry, Program program) {
    return Stream.concat(
        entry.on().stream()
            .map(program::find)
            .filter(Objects::nonNull)
            .flatMap(type -> program.subtypes(type).stream())
            .flatMap(type -> type.methods().stream()),
        entry.methods().stream()
            .flatMap(name -> program.search(code -> code.maybeMentioning(name)).stream())
            .flatMap(method -> program.withLocalMethods(method).stream()));
  }

  static boolean shipsResult(MethodShape method, Knowledge knowledge) {
    return knowledge.about(method.owner(), method.ref()).tags().contains(Tag.SHIPS_RESULT);
  }

  /** Ships what such a root returns; of an array, the elements. */
  static void handOver(Root root, Value result, Tracer tracer, DriverObserver driver) {
    MethodShape method = root.method();
    if (root.closure() != null || !shipsResult(method, tracer.knowledge())) {
      return;
    }
    TypeRef type = method.returnType();
    List<Value> shipped =
        type.isArray()
            ? result.instances().stream().map(tracer::contents).filter(Objects::nonNull).toList()
            : List.of(result);
    String declared = (type.isArray() ? type.argument(0) : type).name();
    for (Value code : shipped) {
      driver.returned(
          new Origin.Call(
              new MethodRef(method.owner(), method.name(), List.of(declared)),
              null,
              List.of(code),
              tracer.knowledge().about(method.owner(), method.ref()),
              Site.in(root.body().routine(), root.body().place())),
          code);
    }
  }
}
