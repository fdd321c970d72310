package dev.sparklint.frontend.java;

import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.jspecify.annotations.Nullable;

/** A class being lowered, and the hidden fields that javac gives it. */
final class ClassContext {
  static final String OUTER_FIELD = "this$0";

  private final JavaFile file;
  private final TypeDeclaration declaration;
  private final String name;
  private final String member;
  private final @Nullable ClassContext enclosing;
  private final @Nullable CodeScope declaredIn;
  private final boolean hasOuter;
  private final Map<Variable, Place> captures = new LinkedHashMap<>();

  /** A top-level or member class. */
  ClassContext(JavaFile file, TypeDeclaration declaration, @Nullable ClassContext enclosing) {
    this.file = file;
    this.declaration = declaration;
    this.name = Bindings.name(declaration.binding);
    this.member =
        enclosing != null && enclosing.isLocal() ? enclosing.member : name.replace('$', '.');
    this.enclosing = enclosing;
    this.declaredIn = enclosing == null ? null : enclosing.declaredIn;
    this.hasOuter = enclosing != null && !declaration.binding.isStatic();
  }

  /** A local or anonymous class. */
  ClassContext(TypeDeclaration declaration, CodeScope declaredIn) {
    this.file = declaredIn.owner().file;
    this.declaration = declaration;
    this.name = Bindings.name(declaration.binding);
    this.member = declaredIn.member();
    this.enclosing = declaredIn.owner();
    this.declaredIn = declaredIn;
    this.hasOuter = declaredIn.hasThis() && !declaration.binding.isStatic();
  }

  JavaFile file() {
    return file;
  }

  TypeDeclaration declaration() {
    return declaration;
  }

  SourceTypeBinding binding() {
    return declaration.binding;
  }

  String name() {
    return name;
  }

  String display() {
    if (!binding().isAnonymousType()) {
      return new String(declaration.name);
    }
    ReferenceBinding[] interfaces = binding().superInterfaces();
    boolean implementing = interfaces != null && interfaces.length > 0;
    return "anonymous "
        + TypeRef.simpleName(Bindings.name(implementing ? interfaces[0] : binding().superclass()));
  }

  /** Code in a local class counts as part of the named member around it. */
  String member(String memberName) {
    return isLocal() ? member : member + "#" + memberName;
  }

  boolean isLocal() {
    return declaredIn != null;
  }

  @Nullable ClassContext enclosing() {
    return enclosing;
  }

  /** The code that declares this class directly, whose variables it can see. */
  @Nullable CodeScope declaredIn() {
    return enclosing != null && enclosing.declaredIn == declaredIn ? null : declaredIn;
  }

  /** javac keeps the outer instance of a serializable class even when nothing uses it. */
  boolean hasOuter() {
    return hasOuter;
  }

  Map<Variable, Place> captures() {
    return captures;
  }

  static String captureField(Variable variable) {
    return "val$" + variable.name();
  }

  Place place(ASTNode node, String memberName) {
    return file.place(node.sourceStart, node.sourceEnd, member(memberName));
  }
}
