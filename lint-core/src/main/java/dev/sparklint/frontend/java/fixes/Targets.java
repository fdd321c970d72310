package dev.sparklint.frontend.java.fixes;

import dev.sparklint.frontend.java.CompiledFile;
import dev.sparklint.source.Rewrite;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;
import org.eclipse.jdt.internal.compiler.lookup.CompilationUnitScope;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The lambdas, calls and classes of a compiled file, by the offset at which a rewrite names them.
 */
final class Targets extends ASTVisitor {
  /** A node, and the scope in which it was resolved. */
  record Target(ASTNode node, Scope scope) {}

  private final CompiledFile file;
  private final Map<Integer, Target> functions = new HashMap<>();
  private final Map<Integer, Target> names = new HashMap<>();

  Targets(CompiledFile file) {
    this.file = file;
    file.traverse(this);
  }

  /** Empty where the code around it has errors, behind which a new one could hide. */
  Optional<Target> of(Rewrite rewrite) {
    int start = rewrite.target().start();
    return Optional.ofNullable(functions.getOrDefault(start, names.get(start)))
        .filter(this::isInSoundCode);
  }

  private boolean isInSoundCode(Target target) {
    if (target.node() instanceof TypeDeclaration type) {
      return !file.hasErrorBetween(type.declarationSourceStart, type.declarationSourceEnd);
    }
    AbstractMethodDeclaration method = methodAround(target.scope());
    return method == null
        ? !file.hasErrorBetween(target.node().sourceStart, target.node().sourceEnd)
        : !file.hasErrorBetween(method.declarationSourceStart, method.declarationSourceEnd);
  }

  /** Null in the initializer of a field or a class. */
  static @Nullable AbstractMethodDeclaration methodAround(Scope scope) {
    MethodScope named = scope.namedMethodScope();
    return named != null && named.referenceContext instanceof AbstractMethodDeclaration method
        ? method
        : null;
  }

  @Override
  public boolean visit(LambdaExpression lambda, @Nullable BlockScope scope) {
    return add(functions, lambda.sourceStart, lambda, lambda.enclosingScope);
  }

  @Override
  public boolean visit(ReferenceExpression reference, @Nullable BlockScope scope) {
    return add(functions, reference.sourceStart, reference, reference.enclosingScope);
  }

  @Override
  public boolean visit(MessageSend call, @Nullable BlockScope scope) {
    return add(names, call.nameSourceStart(), call, scope);
  }

  @Override
  public boolean visit(TypeDeclaration type, @Nullable CompilationUnitScope scope) {
    return add(names, type.sourceStart, type, type.scope);
  }

  @Override
  public boolean visit(TypeDeclaration type, @Nullable ClassScope scope) {
    return add(names, type.sourceStart, type, type.scope);
  }

  @Override
  public boolean visit(TypeDeclaration type, @Nullable BlockScope scope) {
    return add(names, type.sourceStart, type, type.scope);
  }

  private boolean add(Map<Integer, Target> into, int start, ASTNode node, @Nullable Scope scope) {
    if (scope != null) {
      into.putIfAbsent(file.place(start, start).start(), new Target(node, scope));
    }
    return true;
  }
}
