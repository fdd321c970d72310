package dev.sparklint.frontend.java;

import java.util.IdentityHashMap;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.factory.Factory;
import spoon.support.StandardEnvironment;

/** Builds Spoon's tree for one member of a class at a time. */
final class SpoonTrees {
  private final StandardEnvironment environment = new StandardEnvironment();

  private final Factory factory = LeanFactory.in(environment);

  SpoonTrees(int javaLevel) {
    environment.setNoClasspath(true);
    environment.setComplianceLevel(javaLevel);
    environment.setCommentEnabled(false);
    environment.disableConsistencyChecks();
    environment.setIgnoreDuplicateDeclarations(true);
    // Spoon inspects classes by reflection, which runs their static initializers: show it none.
    environment.setInputClassLoader(new ClassLoader(ClassLoader.getPlatformClassLoader()) {});
  }

  /**
   * Spoon's elements with the compiler's node behind each. Where a name does not resolve, Spoon
   * guesses and does not say so; the compiler's bindings tell what is really known.
   */
  static final class Tree {
    private final IdentityHashMap<CtElement, ASTNode> nodes = new IdentityHashMap<>();
    private final IdentityHashMap<ASTNode, CtElement> elements = new IdentityHashMap<>();

    private final IdentityHashMap<ASTNode, TypeReference> casts = new IdentityHashMap<>(2);

    void record(CtElement element, ASTNode node) {
      nodes.put(element, node);
      elements.putIfAbsent(node, element);
    }

    void recordCast(CastExpression cast) {
      casts.put(cast.expression, casts.getOrDefault(cast, cast.type));
    }

    /** The outermost type to which an expression is cast. */
    @Nullable TypeReference castOf(@Nullable ASTNode node) {
      return casts.get(node);
    }

    @Nullable ASTNode nodeOf(CtElement element) {
      return nodes.get(element);
    }

    @Nullable CtElement elementOf(ASTNode node) {
      return elements.get(node);
    }
  }

  /** The members must be resolved already. */
  Tree build(TypeDeclaration type, List<? extends ASTNode> members) {
    Tree tree = new Tree();
    CompilationUnitDeclaration unit = type.scope.referenceCompilationUnit();
    LeanTreeBuilder builder = new LeanTreeBuilder(factory, unit, tree);
    for (ASTNode member : members) {
      if (member instanceof AbstractMethodDeclaration method) {
        method.traverse(builder, type.scope);
      } else if (member instanceof FieldDeclaration field) {
        field.traverse(
            builder, field.isStatic() ? type.staticInitializerScope : type.initializerScope);
      }
    }
    return tree;
  }
}
