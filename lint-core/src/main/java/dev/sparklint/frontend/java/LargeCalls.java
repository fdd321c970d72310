package dev.sparklint.frontend.java;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ConditionalExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.Invocation;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * The compiler infers the types of a call and of the calls among its arguments together, in cubic
 * time. This parts them where they are many, as in a table written with {@code Map.ofEntries}.
 */
final class LargeCalls extends ASTVisitor {
  private static final int WIDEST = 24;
  private static final int DEEPEST = 12;
  private static final int MOST_CALLS = 64;

  private static final char[] NULL = "null".toCharArray();

  private final Deque<LambdaExpression> lambdas = new ArrayDeque<>();
  private int depth;

  /** Those seen so far in the outermost call. */
  private int calls;

  @Override
  public boolean visit(LambdaExpression lambda, BlockScope scope) {
    lambdas.push(lambda);
    // The calls in a lambda's body do not make the call around it large.
    int outerCalls = calls;
    int outerDepth = depth;
    depth = 0;
    lambda.body.traverse(this, scope);
    depth = outerDepth;
    calls = outerCalls;
    return false;
  }

  @Override
  public void endVisit(LambdaExpression lambda, BlockScope scope) {
    lambdas.pop();
  }

  @Override
  public boolean visit(MessageSend call, BlockScope scope) {
    call.receiver.traverse(this, scope);
    visitArguments(call.arguments, scope);
    return false;
  }

  @Override
  public boolean visit(AllocationExpression creation, BlockScope scope) {
    visitArguments(creation.arguments, scope);
    return false;
  }

  private void visitArguments(Expression @Nullable [] arguments, BlockScope scope) {
    if (arguments == null) {
      return;
    }
    if (depth++ == 0) {
      calls = 0;
    }
    int before = calls++;
    for (Expression argument : arguments) {
      argument.traverse(this, scope);
    }
    int inside = calls - before;
    for (int i = 0; i < arguments.length; i++) {
      Expression argument = arguments[i];
      if (canStandAlone(argument)
          && (arguments.length > WIDEST
              || depth % DEEPEST == 0
              || inside > MOST_CALLS
              || calls > 2 * MOST_CALLS)) {
        arguments[i] = new Standalone(argument);
        if (i >= 2 * WIDEST || depth >= 2 * DEEPEST || (i > 0 && inside > 2 * MOST_CALLS)) {
          hideFromCopies(argument);
        }
      }
    }
    depth--;
  }

  /** A call without arguments, such as {@code emptyList()}, has only its parameter to go by. */
  private static boolean canStandAlone(Expression argument) {
    if (argument instanceof ConditionalExpression choice) {
      return canStandAlone(choice.valueIfTrue) && canStandAlone(choice.valueIfFalse);
    }
    return argument instanceof Invocation call && call.arguments() != null;
  }

  /**
   * To choose among overloads, the compiler parses copies of a lambda from its text, where nothing
   * is parted. Far into a large call, they get {@code null} for an argument.
   */
  private void hideFromCopies(Expression argument) {
    int length = argument.sourceEnd - argument.sourceStart + 1;
    for (LambdaExpression lambda : length < NULL.length ? List.<LambdaExpression>of() : lambdas) {
      int start = argument.sourceStart - lambda.sourceStart;
      Arrays.fill(lambda.text, start, start + length, ' ');
      System.arraycopy(NULL, 0, lambda.text, start, NULL.length);
    }
  }

  /**
   * An argument that is typed by itself, whatever its parameter expects. Visitors see through it.
   */
  private static final class Standalone extends Expression {
    private final Expression inner;

    Standalone(Expression inner) {
      this.inner = inner;
      sourceStart = inner.sourceStart;
      sourceEnd = inner.sourceEnd;
    }

    @Override
    public TypeBinding resolveType(BlockScope scope) {
      constant = Constant.NotAConstant;
      resolvedType = inner.resolveType(scope);
      return resolvedType;
    }

    @Override
    public void traverse(ASTVisitor visitor, BlockScope scope) {
      inner.traverse(visitor, scope);
    }

    @Override
    public StringBuilder printExpression(int indent, StringBuilder output) {
      return inner.printExpression(indent, output);
    }
  }
}
