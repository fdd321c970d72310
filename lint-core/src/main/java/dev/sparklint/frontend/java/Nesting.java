package dev.sparklint.frontend.java;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;

/** The limits on size and nesting, past which the compiler's time or stack has no useful bound. */
final class Nesting extends ASTVisitor {
  private static final int DEEPEST_BRACKETS = 500;

  /** The compiler compares each member of a class with each other. */
  private static final int WIDEST_BLOCK = 20_000;

  /**
   * Inferring the types of lambdas inside lambdas takes about three times as long with each level.
   */
  private static final int DEEPEST_LAMBDAS = 10;

  /** Expressions whose type is written next to them, so that nothing is inferred. */
  private final Set<Expression> typed = Collections.newSetFromMap(new IdentityHashMap<>());

  private int depth;
  private int deepest;

  private Nesting() {}

  static Optional<String> refusal(Outline outline) {
    if (outline.width() > WIDEST_BLOCK) {
      return Optional.of(
          "it has "
              + outline.width()
              + " members or statements in one block, and the limit is "
              + WIDEST_BLOCK);
    }
    return outline.depth() > DEEPEST_BRACKETS
        ? Optional.of(
            "it nests brackets " + outline.depth() + " deep, and the limit is " + DEEPEST_BRACKETS)
        : Optional.empty();
  }

  /** The members must be parsed, and not yet resolved. */
  static Optional<String> refusal(TypeDeclaration type, List<ASTNode> members) {
    if (!type.compilationResult.hasFunctionalTypes) {
      return Optional.empty();
    }
    Nesting nesting = new Nesting();
    for (ASTNode member : members) {
      if (member instanceof AbstractMethodDeclaration method) {
        method.traverse(nesting, type.scope);
      } else if (member instanceof FieldDeclaration field) {
        field.traverse(nesting, type.initializerScope);
      }
    }
    return nesting.refusal();
  }

  static Optional<String> refusal(CompilationUnitDeclaration parsed) {
    Nesting nesting = new Nesting();
    parsed.traverse(nesting, parsed.scope);
    return nesting.refusal();
  }

  private Optional<String> refusal() {
    return deepest > DEEPEST_LAMBDAS
        ? Optional.of("it nests lambdas " + deepest + " deep, and the limit is " + DEEPEST_LAMBDAS)
        : Optional.empty();
  }

  @Override
  public boolean visit(CastExpression cast, BlockScope scope) {
    typed.add(cast.expression);
    return true;
  }

  @Override
  public boolean visit(LocalDeclaration local, BlockScope scope) {
    typed.add(local.initialization);
    return true;
  }

  @Override
  public boolean visit(LambdaExpression lambda, BlockScope scope) {
    depth += typed.contains(lambda) ? 0 : 1;
    deepest = Math.max(deepest, depth);
    return true;
  }

  @Override
  public void endVisit(LambdaExpression lambda, BlockScope scope) {
    depth -= typed.contains(lambda) ? 0 : 1;
  }
}
