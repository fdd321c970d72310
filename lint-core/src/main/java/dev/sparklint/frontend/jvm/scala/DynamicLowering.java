package dev.sparklint.frontend.jvm.scala;

import dev.sparklint.frontend.jvm.scala.Operand.Term;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Lowers {@code invokedynamic}: function literals, string concatenation and symbols. */
final class DynamicLowering {
  private static final String ARGUMENT = "\u0001";
  private static final String CONSTANT = "\u0002";

  private final MethodScope scope;

  DynamicLowering(MethodScope scope) {
    this.scope = scope;
  }

  Term lower(InvokeDynamicInsnNode call) {
    List<Term> arguments = scope.stack.pop(ScalaNames.parameters(call.desc));
    TypeRef type = ScalaNames.type(Type.getReturnType(call.desc));
    MethodNode code = lambdaOf(call, scope.type);
    // Inlining can leave a lambda that creates itself.
    if (code != null && !scope.around.contains(code)) {
      return closure(call, code, arguments, type);
    } else if (call.name.equals("makeConcatWithConstants")) {
      return concatenation(call, arguments);
    } else if (call.bsm.getOwner().equals("scala/runtime/SymbolLiteral")) {
      return new Term(new Node.Constant(call.bsmArgs[0], scope.here()), type);
    }
    return new Term(
        new Node.Unknown(arguments.stream().map(Term::node).toList(), type, scope.here()), type);
  }

  /** The method with the body of a function literal, behind the one that boxes for it. */
  static @Nullable MethodNode lambdaOf(InvokeDynamicInsnNode call, CompiledClass type) {
    if (!call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        || !(call.bsmArgs[1] instanceof Handle target)
        || !target.getOwner().equals(type.node.name)) {
      return null;
    }
    MethodNode method = type.method(target.getName(), target.getDesc());
    if (method != null && method.name.endsWith("$adapted")) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode inner && ScalaNames.isLambda(inner.name)) {
          return type.method(inner.name, inner.desc);
        }
      }
    }
    return method;
  }

  private Term closure(
      InvokeDynamicInsnNode call, MethodNode code, List<Term> captured, TypeRef type) {
    Place place = scope.locator.function(scope.line());
    MethodScope inner = new MethodScope(scope.classes, scope.type, code, scope.locator, place);
    inner.around.addAll(scope.around);
    inner.around.add(scope.method);
    inner.dropsResult =
        scope.code.get(scope.position + 1) instanceof MethodInsnNode next
            && next.owner.startsWith("scala/")
            && next.name.startsWith("foreach");
    Node lowered = BodyLowering.code(inner);
    List<Variable> variables =
        Stream.concat(Stream.ofNullable(inner.self), inner.parameters.stream()).toList();
    List<Node.Capture> captures = new ArrayList<>();
    for (int i = 0; i < captured.size(); i++) {
      Variable variable = variables.get(i);
      captures.add(new Node.Capture(variable, captured.get(i).node(), inner.firstUse(variable)));
    }
    boolean serializable =
        call.bsmArgs.length > 3
            && call.bsmArgs[3] instanceof Integer flags
            && (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
    List<TypeRef> interfaces =
        serializable ? List.of(type, TypeRef.of(Program.SERIALIZABLE)) : List.of(type);
    Body body =
        new Body(Body.LAMBDA, null, variables.subList(captured.size(), variables.size()), lowered);
    return new Term(new Node.Closure(interfaces, captures, body, place), type);
  }

  private Term concatenation(InvokeDynamicInsnNode call, List<Term> arguments) {
    Iterator<Term> values = arguments.iterator();
    int constants = 1;
    List<Node> parts = new ArrayList<>();
    StringTokenizer recipe =
        new StringTokenizer((String) call.bsmArgs[0], ARGUMENT + CONSTANT, true);
    while (recipe.hasMoreTokens()) {
      String piece = recipe.nextToken();
      parts.add(
          piece.equals(ARGUMENT)
              ? values.next().node()
              : new Node.Constant(
                  piece.equals(CONSTANT) ? call.bsmArgs[constants++] : piece, scope.here()));
    }
    return TextIdioms.concatenate(parts, scope.here());
  }
}
