package dev.sparklint.frontend.java;

import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedThisReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * Lowers names, fields and {@code this}. Names are looked up in our own scopes, because the
 * compiler leaves them unbound in a lambda whose call did not resolve.
 */
final class NameLowering {
  private final Lowering lowering;
  private final CodeScope scope;

  NameLowering(Lowering lowering) {
    this.lowering = lowering;
    this.scope = lowering.scope();
  }

  Node variable(NameReference name, Place place) {
    Node value = valueOf(name, place);
    return value == null ? Nodes.unknown(Bindings.type(name.resolvedType), place) : value;
  }

  /** Null where the name is a type, or nothing that can be found. */
  @Nullable Node valueOf(NameReference name, Place place) {
    char[][] tokens = name.getName();
    if (name.binding instanceof TypeBinding type && Bindings.isKnown(type)) {
      return null;
    }
    int next = 1;
    Node value;
    if (name.binding instanceof FieldBinding field && field.isValidBinding() && field.isStatic()) {
      value = staticField(field, place);
      next =
          name instanceof QualifiedNameReference qualified ? qualified.indexOfFirstFieldBinding : 1;
    } else {
      value = scope.name(tokens[0], place);
    }
    for (; value == null && next < tokens.length; next++) {
      if (lowering.typeNamed(Arrays.copyOf(tokens, next)) instanceof ReferenceBinding owner) {
        FieldBinding field = Bindings.field(owner, tokens[next]);
        value = field == null ? null : staticField(field, place);
      }
    }
    for (int first = next; value != null && next < tokens.length; next++) {
      FieldBinding field = laterField(name, next - first);
      TypeRef type =
          Bindings.type(
              next == tokens.length - 1 ? name.resolvedType : field == null ? null : field.type);
      value = read(value, field, tokens[next], type, place);
    }
    return value;
  }

  private static @Nullable FieldBinding laterField(NameReference name, int index) {
    FieldBinding[] fields =
        name instanceof QualifiedNameReference qualified ? qualified.otherBindings : null;
    return fields != null && index < fields.length ? fields[index] : null;
  }

  Node field(FieldReference reference, Node target, Place place) {
    return read(
        target, reference.binding, reference.token, Bindings.type(reference.resolvedType), place);
  }

  private static Node read(
      Node target, @Nullable FieldBinding field, char[] name, TypeRef type, Place place) {
    if (field == null || !field.isValidBinding() || field.declaringClass == null) {
      return new Node.ReadField(target, TypeRef.UNKNOWN.name(), new String(name), type, place);
    }
    Object constant = Bindings.constant(field.constant());
    if (constant != null) {
      return Nodes.sequence(List.of(target, new Node.Constant(constant, place)), place);
    }
    return field.isStatic()
        ? Nodes.sequence(List.of(target, staticField(field, place)), place)
        : new Node.ReadField(
            target, Bindings.name(field.declaringClass), new String(name), type, place);
  }

  private static Node staticField(FieldBinding field, Place place) {
    return new Node.ReadField(
        null,
        Bindings.name(field.declaringClass),
        new String(field.name),
        Bindings.type(field.type),
        place);
  }

  /** {@code this}, {@code super}, {@code Outer.this} and {@code Interface.super}. */
  Node self(ThisReference reference, Place place) {
    if (reference instanceof QualifiedThisReference qualified) {
      String name = new String(qualified.qualification.getLastToken());
      ClassContext outer = scope.enclosing(type -> type.display().equals(name));
      return outer == null ? scope.self(place) : scope.instanceOf(outer, place);
    }
    return scope.self(place);
  }
}
