package dev.sparklint.frontend.java.fixes;

import dev.sparklint.frontend.java.CompiledFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.ConditionalExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.YieldStatement;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;

/** Where a method uses the fields of its own object, and which names it declares. */
final class FieldUses extends ASTVisitor {
  /**
   * One use, from its qualifier to the end of the field's name.
   *
   * @param qualified whether {@code this} is written before it
   */
  record Use(FieldBinding field, int start, int end, boolean qualified) {
    String name() {
      return new String(field.name);
    }

    boolean isIn(ASTNode node) {
      return node.sourceStart <= start && end <= node.sourceEnd;
    }
  }

  private final String text;
  private final TypeBinding owner;
  private final List<Use> uses = new ArrayList<>();
  private final Set<String> declared = new HashSet<>();
  private final List<Expression> tellingConstants = new ArrayList<>();

  FieldUses(CompiledFile file, MethodDeclaration method) {
    text = file.text();
    owner = method.binding.declaringClass;
    method.traverse(this, method.scope.classScope());
  }

  List<Use> all() {
    return uses;
  }

  boolean declares(String name) {
    return declared.contains(name);
  }

  /**
   * Whether a variable in its place would compile and yet mean something else: a constant decides
   * the type of a conditional or a switch, and constant strings are one object.
   */
  boolean needsConstant(Use use) {
    return isConstant(use.field().constant()) && tellingConstants.stream().anyMatch(use::isIn);
  }

  @Override
  public boolean visit(SingleNameReference name, BlockScope scope) {
    return named(name, name.token);
  }

  @Override
  public boolean visit(QualifiedNameReference name, BlockScope scope) {
    return named(name, name.tokens[0]);
  }

  private boolean named(NameReference name, char[] token) {
    if (name.binding instanceof FieldBinding field && !field.isStatic()) {
      // The node's range takes in any parentheses.
      int start = text.indexOf(new String(token), name.sourceStart);
      if (start >= 0 && start <= name.sourceEnd) {
        uses.add(new Use(field, start, start + token.length - 1, false));
      }
    }
    return true;
  }

  @Override
  public boolean visit(FieldReference read, BlockScope scope) {
    TypeBinding receiver = read.receiver.resolvedType;
    if (read.receiver instanceof ThisReference
        && !read.receiver.isSuper()
        && receiver != null
        && TypeBinding.equalsEquals(receiver.erasure(), owner)
        && read.binding != null
        && !read.binding.isStatic()) {
      uses.add(
          new Use(read.binding, read.receiver.sourceStart, (int) read.nameSourcePosition, true));
    }
    return true;
  }

  @Override
  public boolean visit(LocalDeclaration local, BlockScope scope) {
    declared.add(new String(local.name));
    return true;
  }

  @Override
  public boolean visit(Argument parameter, BlockScope scope) {
    declared.add(new String(parameter.name));
    return true;
  }

  @Override
  public boolean visit(ConditionalExpression choice, BlockScope scope) {
    return tells(choice.valueIfTrue, choice.valueIfFalse);
  }

  @Override
  public boolean visit(YieldStatement yielded, BlockScope scope) {
    return tells(yielded.expression);
  }

  @Override
  public boolean visit(BinaryExpression operation, BlockScope scope) {
    TypeBinding type = operation.resolvedType;
    return type == null || type.id != TypeIds.T_JavaLangString || tells(operation);
  }

  private boolean tells(Expression... expressions) {
    Stream.of(expressions).filter(each -> isConstant(each.constant)).forEach(tellingConstants::add);
    return true;
  }

  @SuppressWarnings("ReferenceEquality") // The marker equals any NaN.
  private static boolean isConstant(@Nullable Constant constant) {
    return constant != null && constant != Constant.NotAConstant;
  }
}
