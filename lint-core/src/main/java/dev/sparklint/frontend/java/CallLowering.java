package dev.sparklint.frontend.java;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.ImportBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtInvocation;

/** Lowers method calls. */
final class CallLowering {
  private final Lowering lowering;
  private final CodeScope scope;

  CallLowering(Lowering lowering) {
    this.lowering = lowering;
    this.scope = lowering.scope();
  }

  Node call(CtInvocation<?> call, Place whole) {
    ASTNode node = lowering.nodeOf(call);
    if (node instanceof ExplicitConstructorCall chained) {
      return new CreationLowering(lowering).chainedCall(call, chained, whole);
    }
    if (!(node instanceof MessageSend send)) {
      return new Node.Unknown(lowering.expressions(call.getArguments()), TypeRef.UNKNOWN, whole);
    }
    Place place = lowering.place(send.nameSourceStart(), send.sourceEnd);
    int arity = call.getArguments().size();
    MethodBinding method = Bindings.usable(send.binding, arity);
    TypeBinding owner = send.actualReceiverType;
    Node receiver = null;
    if (send.receiver.isImplicitThis()) {
      ClassContext home =
          scope.enclosing(type -> Bindings.methodNamed(type.binding(), send.selector, -1) != null);
      if (method == null) {
        method =
            home == null
                ? staticallyImported(send.selector, arity)
                : Bindings.methodNamed(home.binding(), send.selector, arity);
      }
      if (method == null || (home == null && !method.isStatic())) {
        return new Node.Unknown(lowering.expressions(call.getArguments()), TypeRef.UNKNOWN, place);
      }
      owner = home == null ? method.declaringClass : home.binding();
      receiver = method.isStatic() || home == null ? null : scope.instanceOf(home, place);
    } else if (send.receiver instanceof NameReference name) {
      receiver = new NameLowering(lowering).valueOf(name, lowering.place(name));
      if (receiver == null) {
        owner =
            name.binding instanceof TypeBinding type && Bindings.isKnown(type)
                ? type
                : lowering.typeNamed(name.getName());
        receiver = owner == null ? Nodes.unknown(TypeRef.UNKNOWN, place) : null;
      }
    } else {
      receiver = target(call, send, place);
    }
    boolean viaSuper = send.receiver.isSuper();
    if (viaSuper && owner == null) {
      owner = scope.owner().binding().superclass();
    }
    boolean isStatic = method != null && method.isStatic();
    boolean declared =
        method != null
            && (isStatic || method.isPrivate() || owner == null || owner.isIntersectionType18());
    String ownerName =
        method == null && owner == null
            ? declaredTypeOf(receiver).name()
            : Bindings.name(declared && method != null ? method.declaringClass : owner);
    MethodRef ref =
        method == null
            ? MethodRef.unresolved(ownerName, new String(send.selector), arity)
            : Bindings.method(ownerName, method);
    TypeBinding result =
        send.resolvedType != null || method == null ? send.resolvedType : method.returnType;
    List<Node> arguments = arguments(call.getArguments(), method, send.arguments, place);
    if (isStatic && receiver != null) {
      return Nodes.sequence(
          List.of(
              receiver, new Node.Call(null, ref, false, arguments, Bindings.type(result), place)),
          place);
    }
    boolean virtual = receiver != null && !viaSuper && (method == null || !method.isPrivate());
    return new Node.Call(receiver, ref, virtual, arguments, Bindings.type(result), place);
  }

  /** The compiler gives up on a variable whose type has a missing class as its argument. */
  private static TypeRef declaredTypeOf(@Nullable Node receiver) {
    TypeRef type = TypeRef.UNKNOWN;
    if (receiver instanceof Node.ReadLocal read) {
      type = read.variable().type();
    } else if (receiver instanceof Node.ReadField read) {
      type = read.type();
    }
    return type.arguments().isEmpty() ? TypeRef.UNKNOWN : type;
  }

  private Node target(CtInvocation<?> call, MessageSend send, Place place) {
    if (send.receiver instanceof ThisReference self) {
      return new NameLowering(lowering).self(self, lowering.place(self));
    }
    return call.getTarget() == null
        ? Nodes.unknown(TypeRef.UNKNOWN, place)
        : lowering.expression(call.getTarget());
  }

  private @Nullable MethodBinding staticallyImported(char[] name, int arity) {
    for (ImportBinding each :
        Bindings.listOf(scope.owner().declaration().scope.compilationUnitScope().imports)) {
      Binding imported = each.isStatic() ? each.getResolvedImport() : null;
      ReferenceBinding owner =
          imported instanceof MethodBinding single && Arrays.equals(single.selector, name)
              ? single.declaringClass
              : imported instanceof ReferenceBinding all && each.onDemand ? all : null;
      MethodBinding method = Bindings.methodNamed(owner, name, arity);
      if (method != null && method.isStatic()) {
        return method;
      }
    }
    return null;
  }

  /** Lowers the arguments, and packs those of a varargs parameter into an array. */
  List<Node> arguments(
      List<CtExpression<?>> written,
      @Nullable MethodBinding method,
      Expression @Nullable [] resolved,
      Place place) {
    List<Node> nodes = lowering.expressions(written);
    if (method == null || !method.isVarargs() || nodes.size() < method.parameters.length - 1) {
      return nodes;
    }
    int last = method.parameters.length - 1;
    TypeBinding given =
        resolved != null && resolved.length == last + 1 ? resolved[last].resolvedType : null;
    if (given != null && given.isCompatibleWith(method.parameters[last])) {
      return nodes;
    }
    return pack(nodes, method, place);
  }

  static List<Node> pack(List<Node> nodes, MethodBinding method, Place place) {
    int last = method.parameters.length - 1;
    List<Node> packed = new ArrayList<>(nodes.subList(0, last));
    packed.add(
        new Node.Operation(
            Operator.ARRAY,
            List.copyOf(nodes.subList(last, nodes.size())),
            Bindings.type(method.parameters[last]),
            place));
    return packed;
  }
}
