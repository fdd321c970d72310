package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the calls that javac adds into what the source means by them. */
final class JavaIdioms {
  private static final Map<String, String> BOXES =
      Map.of(
          "boolean",
          "Boolean",
          "byte",
          "Byte",
          "char",
          "Character",
          "short",
          "Short",
          "int",
          "Integer",
          "long",
          "Long",
          "float",
          "Float",
          "double",
          "Double");

  private JavaIdioms() {}

  /** Null for an ordinary call. */
  static @Nullable Term lower(Invocation call, Place place) {
    Term receiver = call.receiver();
    if (call.owner().equals(LoopPatterns.EACH)) {
      return step(call, call.argument(0), place);
    } else if (receiver == null) {
      boolean boxes = call.name().equals("valueOf") && isBoxOf(call.method().parameters(), call);
      return boxes ? call.argument(0).as(call.type()) : null;
    } else if (call.name().equals(call.type().name() + "Value")
        && isBoxOf(List.of(call.type().name()), call)) {
      return receiver.as(call.type());
    } else if (call.method().isConstructor() && call.owner().equals(TypeRef.OBJECT.name())) {
      return new Term(Nodes.nothing(place), TypeRef.VOID);
    }
    return TextIdioms.built(call, place);
  }

  private static boolean isBoxOf(List<String> primitive, Invocation call) {
    return primitive.size() == 1 && call.owner().equals("java.lang." + BOXES.get(primitive.get(0)));
  }

  private static Term step(Invocation call, Term source, Place place) {
    if (call.name().equals("hasNext")) {
      return Term.operation(Operator.HAS_NEXT, call.type(), place, source.node());
    }
    TypeRef element =
        source.type().isArray() && !call.type().isPrimitive()
            ? source.type().argument(0)
            : call.type();
    return Term.operation(Operator.LOAD, element, place, source.node());
  }
}
