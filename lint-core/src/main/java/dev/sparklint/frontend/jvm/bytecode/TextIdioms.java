package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recovers strings and column names from the calls that a compiler builds them with. */
final class TextIdioms {
  private static final String BUILDER = "java.lang.StringBuilder";
  private static final Pattern MARGIN = Pattern.compile("(?<=[\\n\\r])[ \\t]*\\|");

  private final MethodScope scope;

  TextIdioms(MethodScope scope) {
    this.scope = scope;
  }

  /** Null for any other call. */
  @Nullable Term lower(Invocation call) {
    Term receiver = call.receiver();
    if (receiver == null) {
      return call.owner().equals("scala.Symbol$") && call.name().equals("apply")
          ? call.argument(0)
          : null;
    }
    boolean onText = call.owner().startsWith("scala.") && call.owner().endsWith(".StringOps");
    if (call.owner().equals(BUILDER) && call.name().equals("toString")) {
      return built(call, scope.here());
    } else if (onText && call.name().equals("stripMargin") && call.arguments().isEmpty()) {
      return new Term(withoutMargin(receiver.node()), TypeRef.STRING);
    } else if (onText && call.name().equals("format")) {
      List<Term> arguments =
          List.of(
              receiver.as(TypeRef.STRING), call.argument(0).as(TypeRef.arrayOf(TypeRef.OBJECT)));
      return Invocation.ofStatic(TypeRef.STRING.name(), "format", call.type(), arguments)
          .at(scope.here());
    } else if (call.owner().equals("scala.StringContext") && call.name().matches("s|raw")) {
      return interpolate(receiver.node(), call.argument(0));
    } else if (call.name().equals("symbolToColumn")) {
      return column(call.argument(0), call);
    } else if (call.owner().endsWith("$StringToColumn")
        && receiver.node() instanceof Node.Call conversion
        && conversion.method().name().equals("StringToColumn")) {
      Term name = interpolate(conversion.arguments().get(0), call.argument(0));
      return name == null ? null : column(name, call);
    }
    return null;
  }

  /** The string that a builder made and filled in one expression; null for any other call. */
  static @Nullable Term built(Invocation call, Place place) {
    Term builder = call.receiver();
    List<Node> parts =
        builder != null && call.owner().equals(BUILDER) && call.name().equals("toString")
            ? appended(builder.node())
            : null;
    return parts == null ? null : concatenate(parts, place);
  }

  /** {@code $"name"} and {@code 'name} are {@code col("name")}. */
  private Term column(Term name, Invocation call) {
    return Invocation.ofStatic(
            "org.apache.spark.sql.functions$", "col", call.type(), List.of(name.as(TypeRef.STRING)))
        .at(name.node().place());
  }

  /** What a chain of {@code append} calls adds to a new, empty builder. */
  private static @Nullable List<Node> appended(Node builder) {
    if (builder instanceof Node.Synchronized locked) {
      return appended(locked.body());
    } else if (builder instanceof Node.New creation) {
      boolean empty =
          creation.type().name().equals(BUILDER)
              && creation.constructor().parameters().stream().allMatch("int"::equals);
      return empty ? new ArrayList<>() : null;
    } else if (builder instanceof Node.Call call
        && call.receiver() != null
        && call.method().name().equals("append")
        && call.arguments().size() == 1
        && !call.method().parameters().contains("char[]")) {
      List<Node> parts = appended(call.receiver());
      if (parts != null) {
        parts.add(call.arguments().get(0));
      }
      return parts;
    }
    return null;
  }

  private @Nullable Term interpolate(Node context, Term arguments) {
    List<Node> values = arguments.elements();
    if (values == null
        || !(context instanceof Node.New creation)
        || !(creation.arguments().get(0) instanceof Node.Operation pieces)
        || pieces.operands().size() != values.size() + 1) {
      return null;
    }
    List<Node> parts = new ArrayList<>(List.of(pieces.operands().get(0)));
    for (int i = 0; i < values.size(); i++) {
      parts.add(values.get(i));
      parts.add(pieces.operands().get(i + 1));
    }
    return concatenate(parts, scope.here());
  }

  static Term concatenate(List<Node> parts, Place place) {
    boolean startsWithText =
        !parts.isEmpty()
            && parts.get(0) instanceof Node.Constant first
            && first.value() instanceof String;
    Node text = startsWithText ? parts.get(0) : new Node.Constant("", place);
    for (Node part : parts.subList(startsWithText ? 1 : 0, parts.size())) {
      text = new Node.Operation(Operator.CONCAT, List.of(text, part), TypeRef.STRING, place);
    }
    return new Term(text, TypeRef.STRING);
  }

  private static Node withoutMargin(Node text) {
    if (text instanceof Node.Constant constant && constant.value() instanceof String value) {
      return new Node.Constant(MARGIN.matcher(value).replaceAll(""), text.place());
    } else if (text instanceof Node.Operation joined && joined.operator() == Operator.CONCAT) {
      List<Node> parts = joined.operands().stream().map(TextIdioms::withoutMargin).toList();
      return new Node.Operation(Operator.CONCAT, parts, TypeRef.STRING, text.place());
    }
    return text;
  }
}
