package dev.sparklint.frontend.java;

import dev.sparklint.ir.Label;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtVariable;

/** What the lowering of one method or lambda shares: its scope, its tree and its jump targets. */
final class Lowering {
  /** A statement that {@code break}, {@code continue} or {@code yield} can leave. */
  record Target(CtElement statement, Label after, @Nullable Label next) {}

  private final MemberLowering member;
  private final CodeScope scope;
  private final Deque<Target> targets = new ArrayDeque<>();

  Lowering(MemberLowering member, CodeScope scope) {
    this.member = member;
    this.scope = scope;
  }

  MemberLowering member() {
    return member;
  }

  CodeScope scope() {
    return scope;
  }

  Deque<Target> targets() {
    return targets;
  }

  Lowering lambda() {
    return new Lowering(member, scope.lambda());
  }

  Node expression(CtExpression<?> expression) {
    return new ExpressionLowering(this).lower(expression);
  }

  List<Node> expressions(List<? extends CtExpression<?>> expressions) {
    List<Node> nodes = new ArrayList<>(expressions.size());
    for (CtExpression<?> each : expressions) {
      nodes.add(expression(each));
    }
    return nodes;
  }

  @Nullable ASTNode nodeOf(CtElement element) {
    return member.tree().nodeOf(element);
  }

  TypeRef typeOf(CtElement element) {
    return nodeOf(element) instanceof Expression node
        ? Bindings.type(node.resolvedType)
        : TypeRef.UNKNOWN;
  }

  /** Resolves a written type, also inside a lambda that the compiler gave up on. */
  @Nullable TypeBinding resolve(@Nullable TypeReference written) {
    if (written == null) {
      return null;
    }
    boolean done = written.resolvedType != null || written.dimensions() > 0;
    return done ? written.resolvedType : typeNamed(written.getTypeName());
  }

  @Nullable TypeBinding typeNamed(char[][] name) {
    TypeBinding type = scope.owner().declaration().scope.getType(name, name.length);
    return Bindings.isKnown(type) ? type : null;
  }

  Variable declare(LocalDeclaration local) {
    TypeBinding type =
        local.binding != null && local.binding.type != null
            ? local.binding.type
            : resolve(local.type);
    return scope.declare(new String(local.name), Bindings.type(type), place(local));
  }

  Variable declare(CtVariable<?> variable) {
    return nodeOf(variable) instanceof LocalDeclaration local
        ? declare(local)
        : scope.declare(variable.getSimpleName(), TypeRef.UNKNOWN, place(variable));
  }

  Place place(ASTNode node) {
    return place(node.sourceStart, node.sourceEnd);
  }

  Place place(int start, int end) {
    return scope.owner().file().place(start, end, scope.member());
  }

  /** An element that Spoon made up stands at its nearest written parent. */
  Place place(CtElement element) {
    ASTNode node = nodeOf(element);
    if (node == null && element.isParentInitialized()) {
      return place(element.getParent());
    }
    return place(node == null ? scope.owner().declaration() : node);
  }
}
