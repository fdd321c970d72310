package dev.sparklint.frontend.java.fixes;

import dev.sparklint.frontend.java.CompiledFile;
import dev.sparklint.frontend.java.fixes.Targets.Target;
import dev.sparklint.input.JavaText;
import dev.sparklint.source.Fix;
import dev.sparklint.source.Rewrite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.FunctionalExpression;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;

/** Turns the rewrites of one file into edits. */
final class Rewriter {
  private static final String SERIALIZABLE = "Make the comparator Serializable";

  private final CompiledFile file;
  private final Targets targets;
  private final Map<MethodDeclaration, CopyFields> copiers = new HashMap<>();

  Rewriter(CompiledFile file) {
    this.file = file;
    this.targets = new Targets(file);
  }

  Optional<Fix> fixFor(Rewrite rewrite) {
    return targets
        .of(rewrite)
        .flatMap(
            target ->
                switch (rewrite.kind()) {
                  case COPY_FIELDS -> copyFields(target);
                  case MAKE_STATIC -> makeStatic(target.node());
                  case MAKE_SERIALIZABLE -> makeSerializable(target);
                  case MARK_NONDETERMINISTIC -> markNondeterministic(target.node());
                });
  }

  /** Not in a constructor, where a field may be unassigned at the start. */
  private Optional<Fix> copyFields(Target target) {
    return target.node() instanceof LambdaExpression lambda
            && Targets.methodAround(target.scope()) instanceof MethodDeclaration method
        ? copiers.computeIfAbsent(method, key -> new CopyFields(file, method)).of(lambda)
        : Optional.empty();
  }

  /** Any use of the outer object then fails to compile, so the compiler is the judge. */
  private Optional<Fix> makeStatic(ASTNode node) {
    if (!(node instanceof TypeDeclaration type) || !type.binding.isMemberType()) {
      return Optional.empty();
    }
    int from = type.declarationSourceStart;
    String head = codeBetween(from, type.sourceStart);
    // Java's usual order of modifiers has static just before final.
    int keyword = head.lastIndexOf("class");
    String modifiers = head.substring(0, keyword).stripTrailing();
    int at = modifiers.endsWith("final") ? modifiers.lastIndexOf("final") : keyword;
    return fix(
        "Make " + new String(type.name) + " static", file.insertBefore(from + at, "static "));
  }

  private Optional<Fix> makeSerializable(Target target) {
    TypeNames names = new TypeNames(target.scope());
    if (target.node() instanceof FunctionalExpression function) {
      return names
          .of(function.resolvedType)
          .map(type -> "(" + type + " & " + names.serializable() + ") ")
          .flatMap(cast -> fix(SERIALIZABLE, file.insertBefore(function.sourceStart, cast)));
    } else if (target.node() instanceof TypeDeclaration type && type.superInterfaces != null) {
      String head = codeBetween(type.sourceStart, type.bodyStart).replaceFirst("\\s*\\{\\s*$", "");
      return fix(
          SERIALIZABLE,
          file.insertAfter(type.sourceStart + head.length() - 1, ", " + names.serializable()));
    }
    return Optional.empty();
  }

  private Optional<Fix> markNondeterministic(ASTNode node) {
    return node instanceof MessageSend call
        ? fix("Add asNondeterministic()", file.insertAfter(call.sourceEnd, ".asNondeterministic()"))
        : Optional.empty();
  }

  /** The tree does not say where keywords and braces are. Comments and literals are blanked. */
  private String codeBetween(int start, int end) {
    return new JavaText(file.text().substring(start, end)).code();
  }

  private static Optional<Fix> fix(String title, Fix.Edit edit) {
    return Optional.of(new Fix(title, List.of(edit)));
  }
}
