package dev.sparklint.frontend.java;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.ArrayTypeReference;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ParameterizedQualifiedTypeReference;
import org.eclipse.jdt.internal.compiler.ast.ParameterizedSingleTypeReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.SingleTypeReference;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.ast.UnionTypeReference;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtArrayAccess;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtCatch;
import spoon.reflect.code.CtConditional;
import spoon.reflect.code.CtExecutableReferenceExpression;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtTypeAccess;
import spoon.reflect.code.CtUnaryOperator;
import spoon.reflect.cu.CompilationUnit;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.factory.CoreFactory;
import spoon.reflect.factory.Factory;
import spoon.support.compiler.jdt.ASTPair;
import spoon.support.compiler.jdt.ContextBuilder;
import spoon.support.compiler.jdt.JDTTreeBuilder;

/**
 * Builds Spoon's elements without the references to types, methods and variables, which are most of
 * its work. The lowering takes those from the compiler's bindings.
 */
final class LeanTreeBuilder extends JDTTreeBuilder {
  /** Where Spoon pairs each open element with its node. */
  private static final PrivateField STACK = new PrivateField(ContextBuilder.class, "stack");

  private static final PrivateField UNIT =
      new PrivateField(ContextBuilder.class, "compilationunitdeclaration");
  private static final PrivateField FILE =
      new PrivateField(ContextBuilder.class, "compilationUnitSpoon");

  private final SpoonTrees.Tree tree;
  private final CoreFactory core;

  @SuppressWarnings("deprecation") // Spoon's positions still take this type.
  private final CompilationUnit file;

  private final Deque<ASTPair> stack =
      new ArrayDeque<>() {
        @Override
        public void push(ASTPair pair) {
          tree.record(pair.element(), pair.node());
          if (pair.element() instanceof CtExpression || pair.element() instanceof CtLocalVariable) {
            spareDetails(pair.element(), pair.node());
          }
          super.push(pair);
        }
      };

  LeanTreeBuilder(Factory factory, CompilationUnitDeclaration unit, SpoonTrees.Tree tree) {
    super(factory);
    this.tree = tree;
    this.core = factory.Core();
    String name = new String(unit.getFileName());
    if (!factory.CompilationUnit().getMap().containsKey(name)) {
      visit(unit, unit.scope);
    }
    this.file = factory.CompilationUnit().getOrCreate(name);
    STACK.set(getContextBuilder(), stack);
    UNIT.set(getContextBuilder(), unit);
    FILE.set(getContextBuilder(), file);
  }

  /** Spoon works out the position of an explicit element, and the type of an untyped one. */
  private void spareDetails(CtElement element, ASTNode node) {
    element.setImplicit(element instanceof CtExpression);
    element.setPosition(
        core.createSourcePosition(
            file,
            node.sourceStart,
            Math.max(node.sourceStart, node.sourceEnd),
            file.getLineSeparatorPositions()));
    if (element instanceof CtBinaryOperator
        || element instanceof CtUnaryOperator
        || element instanceof CtAssignment
        || element instanceof CtArrayAccess
        || element instanceof CtConditional
        || element instanceof CtLiteral) {
      ((CtExpression<?>) element).setType(core.createTypeReference());
    }
  }

  /** Spoon's own {@code endVisit} closes the element. */
  private boolean open(CtElement element, ASTNode node) {
    stack.push(new ASTPair(element, node));
    return true;
  }

  private boolean openType(TypeReference type) {
    CtTypeAccess<Object> access = core.createTypeAccess();
    open(access.setAccessedType(core.createTypeReference()), type);
    return false;
  }

  /** Whether Spoon makes more of a type here than an access to it, or skips it. */
  private boolean isPartOfShape() {
    ASTPair parent = stack.element();
    return parent.node() instanceof Annotation
        || parent.node() instanceof UnionTypeReference
        || parent.element() instanceof CtCatch
        || parent.element() instanceof CtExecutableReferenceExpression;
  }

  @Override
  public boolean visit(MessageSend call, BlockScope scope) {
    return open(core.createInvocation(), call);
  }

  @Override
  public boolean visit(AllocationExpression creation, BlockScope scope) {
    return open(core.createConstructorCall(), creation);
  }

  @Override
  public boolean visit(FieldReference field, BlockScope scope) {
    return open(core.createFieldRead(), field);
  }

  @Override
  public boolean visit(SingleNameReference name, BlockScope scope) {
    return open(core.createVariableRead(), name);
  }

  @Override
  public boolean visit(QualifiedNameReference name, BlockScope scope) {
    return open(core.createVariableRead(), name);
  }

  @Override
  public boolean visit(ThisReference name, BlockScope scope) {
    return open(core.createVariableRead(), name);
  }

  @Override
  public boolean visit(CastExpression cast, BlockScope scope) {
    tree.recordCast(cast);
    cast.expression.traverse(this, scope);
    return false;
  }

  @Override
  public boolean visit(SingleTypeReference type, BlockScope scope) {
    return isPartOfShape() ? super.visit(type, scope) : openType(type);
  }

  @Override
  public boolean visit(ParameterizedSingleTypeReference type, BlockScope scope) {
    return openType(type);
  }

  @Override
  public boolean visit(ParameterizedQualifiedTypeReference type, BlockScope scope) {
    return openType(type);
  }

  @Override
  public boolean visit(ArrayTypeReference type, BlockScope scope) {
    return openType(type);
  }

  @Override
  public boolean visit(LocalDeclaration local, BlockScope scope) {
    return open(core.createLocalVariable(), local);
  }

  @Override
  public boolean visit(ExplicitConstructorCall call, BlockScope scope) {
    return open(core.createInvocation(), call);
  }

  @Override
  public boolean visit(MethodDeclaration method, ClassScope scope) {
    return openBody(method, null);
  }

  @Override
  public boolean visit(ConstructorDeclaration constructor, ClassScope scope) {
    return openBody(constructor, constructor.constructorCall);
  }

  /** A method stands as the block of its statements. */
  private boolean openBody(AbstractMethodDeclaration method, @Nullable Statement first) {
    open(core.createBlock(), method);
    if (first != null) {
      first.traverse(this, method.scope);
    }
    for (Statement statement : Bindings.listOf(method.statements)) {
      statement.traverse(this, method.scope);
    }
    return false;
  }
}
