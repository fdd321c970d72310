package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call with its operands.
 *
 * @param receiver null for a static method, a constructor and a method of a library's {@code
 *     object}
 */
record Invocation(
    MethodRef method,
    @Nullable Term receiver,
    List<Term> arguments,
    TypeRef type,
    boolean virtual) {

  String owner() {
    return method.owner();
  }

  String name() {
    return method.name();
  }

  Term argument(int index) {
    return arguments.get(index);
  }

  List<Term> operands() {
    return Stream.concat(Stream.ofNullable(receiver), arguments.stream()).toList();
  }

  /** The same call of a method that takes its receiver as the first argument. */
  Invocation onFirstArgument(String owner, String name) {
    return new Invocation(
        new MethodRef(owner, name, method.parameters().subList(1, arguments.size())),
        argument(0),
        arguments.subList(1, arguments.size()),
        type,
        false);
  }

  static Invocation ofStatic(String owner, String name, TypeRef type, List<Term> arguments) {
    List<String> parameters = arguments.stream().map(each -> each.type().erasure()).toList();
    return new Invocation(new MethodRef(owner, name, parameters), null, arguments, type, false);
  }

  Term at(Place place) {
    List<Node> nodes = arguments.stream().map(Term::node).toList();
    Node node =
        method.isConstructor() && receiver == null
            ? new Node.New(type, method, nodes, Map.of(), place)
            : new Node.Call(
                receiver == null ? null : receiver.node(), method, virtual, nodes, type, place);
    return new Term(node, type);
  }
}
