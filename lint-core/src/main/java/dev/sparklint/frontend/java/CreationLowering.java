package dev.sparklint.frontend.java;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtConstructorCall;
import spoon.reflect.code.CtInvocation;

/** Lowers {@code new} and constructor chaining, with the hidden fields that javac fills. */
final class CreationLowering {
  private final Lowering lowering;
  private final CodeScope scope;

  CreationLowering(Lowering lowering) {
    this.lowering = lowering;
    this.scope = lowering.scope();
  }

  Node creation(CtConstructorCall<?> call, AllocationExpression allocation, Place whole) {
    Place place =
        allocation.type == null
            ? whole
            : lowering.place(allocation.sourceStart, allocation.type.sourceEnd);
    int arity = call.getArguments().size();
    MethodBinding constructor = Bindings.usable(allocation.binding, arity);
    List<Node> arguments =
        new CallLowering(lowering)
            .arguments(call.getArguments(), constructor, allocation.arguments, place);
    TypeBinding type =
        Bindings.isKnown(allocation.resolvedType)
            ? allocation.resolvedType
            : lowering.resolve(allocation.type);
    Node outer = null;
    if (allocation instanceof QualifiedAllocationExpression qualified) {
      TypeDeclaration anonymous = qualified.anonymousType;
      if (anonymous != null && (anonymous.binding == null || anonymous.scope == null)) {
        return new Node.Unknown(arguments, TypeRef.UNKNOWN, place);
      } else if (anonymous != null) {
        lowering.member().lowerLocalClass(new ClassContext(anonymous, scope));
        type = anonymous.binding;
      } else if (qualified.enclosingInstance != null && call.getTarget() != null) {
        outer = lowering.expression(call.getTarget());
      }
    }
    return create(type, constructor, arguments, outer, place);
  }

  Node create(
      @Nullable TypeBinding type,
      @Nullable MethodBinding constructor,
      List<Node> arguments,
      @Nullable Node outer,
      Place place) {
    if (!(type instanceof ReferenceBinding created)) {
      return new Node.Unknown(arguments, Bindings.type(type), place);
    }
    MethodRef ref = reference(created, constructor, arguments.size());
    return new Node.New(
        Bindings.type(created), ref, arguments, hiddenFields(created, outer, false, place), place);
  }

  private static MethodRef reference(
      @Nullable TypeBinding type, @Nullable MethodBinding constructor, int arity) {
    String owner = Bindings.name(type);
    return constructor == null || constructor.parameters.length != arity
        ? MethodRef.unresolved(owner, MethodRef.CONSTRUCTOR, arity)
        : Bindings.method(owner, constructor);
  }

  private Map<String, Node> hiddenFields(
      ReferenceBinding type, @Nullable Node givenOuter, boolean forSuper, Place place) {
    if (!type.isNestedType()) {
      return Map.of();
    }
    Map<String, Node> hidden = new LinkedHashMap<>();
    ClassContext known = lowering.member().classes().context(Bindings.name(type));
    if (known != null ? known.hasOuter() : !type.isStatic()) {
      TypeBinding wanted = type.enclosingType().erasure();
      ClassContext holder =
          scope.enclosing(
              each ->
                  !(forSuper && each == scope.owner())
                      && (type.isMemberType()
                          ? each.binding().isCompatibleWith(wanted)
                          : each.name().equals(Bindings.name(wanted))));
      if (givenOuter != null || holder != null) {
        hidden.put(
            ClassContext.OUTER_FIELD,
            givenOuter != null
                ? givenOuter
                : scope.instanceOf(Objects.requireNonNull(holder), place));
      }
    }
    if (known != null) {
      for (Variable variable : List.copyOf(known.captures().keySet())) {
        hidden.put(ClassContext.captureField(variable), scope.read(variable, place));
      }
    }
    return hidden;
  }

  /** {@code this(...)} or {@code super(...)}, written or not. */
  Node chainedCall(CtInvocation<?> call, ExplicitConstructorCall chained, Place place) {
    MethodBinding constructor = Bindings.usable(chained.binding, call.getArguments().size());
    scope.setBeforeSuper(true);
    List<Node> arguments =
        new CallLowering(lowering)
            .arguments(call.getArguments(), constructor, chained.arguments, place);
    scope.setBeforeSuper(false);
    if (chained.isSuperAccess()) {
      return superCall(constructor, arguments, place);
    }
    MethodRef ref = reference(scope.owner().binding(), constructor, arguments.size());
    return new Node.Call(scope.self(place), ref, false, arguments, TypeRef.VOID, place);
  }

  /** The body of a constructor that nobody wrote; an anonymous class's passes its arguments on. */
  Node defaultSuperCall(
      ConstructorDeclaration declaration, List<Variable> parameters, Place place) {
    ExplicitConstructorCall chained = declaration.constructorCall;
    MethodBinding constructor =
        chained == null ? null : Bindings.usable(chained.binding, parameters.size());
    return superCall(
        constructor, parameters.stream().map(each -> scope.read(each, place)).toList(), place);
  }

  private Node superCall(@Nullable MethodBinding constructor, List<Node> arguments, Place place) {
    ClassContext owner = scope.owner();
    ReferenceBinding parent = owner.binding().superclass();
    List<Node> nodes = new ArrayList<>();
    if (parent != null && parent.id != TypeIds.T_JavaLangObject) {
      hiddenFields(parent, null, true, place)
          .forEach(
              (name, value) ->
                  nodes.add(
                      new Node.WriteField(
                          scope.self(place), Bindings.name(parent), name, value, place)));
      nodes.add(
          new Node.Call(
              scope.self(place),
              reference(parent, constructor, arguments.size()),
              false,
              arguments,
              TypeRef.VOID,
              place));
    }
    if (!MemberCode.initializers(owner, false).isEmpty()) {
      MethodRef fields = new MethodRef(owner.name(), MethodRef.FIELD_INITIALIZER, List.of());
      nodes.add(new Node.Call(scope.self(place), fields, false, List.of(), TypeRef.VOID, place));
    }
    return Nodes.sequence(nodes, place);
  }
}
