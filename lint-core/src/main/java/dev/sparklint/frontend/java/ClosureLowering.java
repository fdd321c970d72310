package dev.sparklint.frontend.java;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.FunctionalExpression;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.IntersectionTypeBinding18;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExecutableReferenceExpression;
import spoon.reflect.code.CtLambda;

/** Lowers lambdas and method references to closures with their captures. */
final class ClosureLowering {
  private final Lowering lowering;

  ClosureLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  Node lambda(CtLambda<?> lambda, LambdaExpression resolved, Place place) {
    Lowering inner = lowering.lambda();
    List<Variable> parameters =
        Bindings.listOf(resolved.arguments).stream().map(inner::declare).toList();
    Node code;
    if (lambda.getExpression() != null) {
      Node value = inner.expression(lambda.getExpression());
      boolean dropped =
          value instanceof Node.Call
              && resolved.descriptor != null
              && Bindings.type(resolved.descriptor.returnType).equals(TypeRef.VOID);
      code =
          dropped
              ? new Node.Discard(value, value.place())
              : new Node.Jump(inner.scope().exit(), value, place);
    } else {
      code =
          lambda.getBody() == null
              ? Nodes.nothing(place)
              : new StatementLowering(inner).lower(lambda.getBody());
    }
    Body body = inner.scope().body(Body.LAMBDA, parameters, List.of(code), place);
    return new Node.Closure(interfaces(resolved), inner.scope().captures(), body, place);
  }

  /** A method reference becomes the lambda that calls the method; a bound target is captured. */
  Node reference(
      CtExecutableReferenceExpression<?, ?> reference, ReferenceExpression resolved, Place place) {
    Lowering inner = lowering.lambda();
    CodeScope scope = inner.scope();
    MethodBinding method =
        resolved.binding != null && resolved.binding.isValidBinding() ? resolved.binding : null;
    Node bound = boundTarget(reference, resolved);
    TypeBinding owner = ownerOf(resolved);
    if (method == null && bound == null && owner instanceof ReferenceBinding type) {
      method = Bindings.methodNamed(type, resolved.selector, -1);
    }
    List<Variable> parameters = parameters(resolved, method, bound != null, scope, place);
    List<Node> arguments = new ArrayList<>();
    parameters.forEach(each -> arguments.add(scope.read(each, place)));
    List<Node.Capture> captures = new ArrayList<>();
    Node receiver = null;
    if (bound != null) {
      Variable target =
          bound instanceof Node.ReadLocal local
              ? local.variable()
              : new Variable(bound.place().text(), Bindings.type(owner), bound.place());
      captures.add(new Node.Capture(target, bound, bound.place()));
      receiver = new Node.ReadLocal(target, bound.place());
    } else if (!resolved.isConstructorReference()
        && (method == null || !method.isStatic())
        && !arguments.isEmpty()) {
      receiver = arguments.remove(0);
    }
    boolean spread =
        method != null
            && method.isVarargs()
            && arguments.size() >= method.parameters.length - 1
            && (arguments.size() != method.parameters.length
                || !parameters.get(parameters.size() - 1).type().isArray());
    List<Node> passed =
        spread && method != null ? CallLowering.pack(arguments, method, place) : arguments;
    Node call;
    if (resolved.isConstructorReference()) {
      call = new CreationLowering(inner).create(owner, method, passed, null, place);
    } else {
      boolean exact = method != null && (method.isStatic() || method.isPrivate());
      String name = Bindings.name(exact && method != null ? method.declaringClass : owner);
      MethodRef ref =
          method == null
              ? MethodRef.unresolved(name, new String(resolved.selector), passed.size())
              : Bindings.method(name, method);
      TypeRef result = Bindings.type(method == null ? null : method.returnType);
      call =
          new Node.Call(
              receiver,
              ref,
              receiver != null && !exact && !resolved.lhs.isSuper(),
              passed,
              result,
              place);
    }
    captures.addAll(scope.captures());
    Body body =
        scope.body(
            Body.METHOD_REFERENCE,
            parameters,
            List.of(new Node.Jump(scope.exit(), call, place)),
            place);
    return new Node.Closure(interfaces(resolved), captures, body, place);
  }

  private static List<Variable> parameters(
      ReferenceExpression resolved,
      @Nullable MethodBinding method,
      boolean bound,
      CodeScope scope,
      Place place) {
    if (resolved.descriptor != null && resolved.descriptor.isValidBinding()) {
      return Stream.of(resolved.descriptor.parameters)
          .map(type -> scope.temporary(Bindings.type(type), place))
          .toList();
    }
    int count = 1;
    if (method != null) {
      count =
          method.parameters.length + (bound || method.isStatic() || method.isConstructor() ? 0 : 1);
    }
    return Stream.generate(() -> scope.temporary(TypeRef.UNKNOWN, place)).limit(count).toList();
  }

  private @Nullable Node boundTarget(
      CtExecutableReferenceExpression<?, ?> reference, ReferenceExpression resolved) {
    NameLowering names = new NameLowering(lowering);
    if (resolved.lhs instanceof NameReference name) {
      return resolved.isConstructorReference() ? null : names.valueOf(name, lowering.place(name));
    } else if (resolved.lhs instanceof ThisReference self) {
      return names.self(self, lowering.place(self));
    }
    return resolved.lhs instanceof TypeReference
        ? null
        : lowering.expression(reference.getTarget());
  }

  private @Nullable TypeBinding ownerOf(ReferenceExpression resolved) {
    if (resolved.lhs.resolvedType != null) {
      return resolved.lhs.resolvedType;
    } else if (resolved.lhs instanceof TypeReference written) {
      return lowering.resolve(written);
    }
    return resolved.lhs instanceof NameReference name ? lowering.typeNamed(name.getName()) : null;
  }

  private static List<TypeRef> interfaces(FunctionalExpression function) {
    TypeBinding type =
        function.expectedType() != null ? function.expectedType() : function.resolvedType;
    if (type instanceof IntersectionTypeBinding18 intersection) {
      return Stream.of(intersection.intersectingTypes).map(Bindings::type).toList();
    }
    return Bindings.isKnown(type) && type.isInterface() ? List.of(Bindings.type(type)) : List.of();
  }
}
