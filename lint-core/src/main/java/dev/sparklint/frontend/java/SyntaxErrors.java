package dev.sparklint.frontend.java;

import java.util.Optional;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.internal.compiler.CompilationResult;

/** Tells the parser's errors from the compiler's other complaints, which a missing class causes. */
final class SyntaxErrors {
  private SyntaxErrors() {}

  /** The first one among the problems from this index on. */
  static Optional<String> first(CompilationResult result, int from) {
    for (int i = from; i < result.problemCount; i++) {
      CategorizedProblem problem = result.problems[i];
      if (problem.isError() && problem.getCategoryID() == CategorizedProblem.CAT_SYNTAX) {
        return Optional.of(
            "line " + problem.getSourceLineNumber() + ": " + withoutStrings(problem.getMessage()));
      }
    }
    return Optional.empty();
  }

  /** The compiler quotes the token at fault, which may be a credential. */
  private static String withoutStrings(String message) {
    return message.replaceAll("(?s)token \"\".*\"\"", "a string");
  }
}
