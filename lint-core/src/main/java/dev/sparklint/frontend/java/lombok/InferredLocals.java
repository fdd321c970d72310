package dev.sparklint.frontend.java.lombok;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.NullLiteral;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Turns Lombok's {@code val} and {@code var} into Java's {@code var}. */
final class InferredLocals {
  private static final Set<String> VAR = Set.of("lombok.var", "lombok.experimental.var");

  private InferredLocals() {}

  static void expand(SourceUnit unit) {
    Edits edits = unit.edits();
    // From Java 10 on, no type may be called var.
    for (ImportReference reference : unit.syntax().imports()) {
      if (VAR.contains(CharOperation.toString(reference.tokens))) {
        edits.blank(reference.declarationSourceStart, reference.declarationEnd);
      }
    }
    Map<Integer, LocalDeclaration> lastOfType = new HashMap<>();
    for (LocalDeclaration local : unit.syntax().locals()) {
      String name = local.type == null ? "" : unit.imports().lombokName(local.type).orElse("");
      if (!name.equals("val") && !name.equals("var")) {
        continue;
      }
      int start = local.type.sourceStart;
      boolean isDeclaredFinal = (local.modifiers & ClassFileConstants.AccFinal) != 0;
      String modifier = name.equals("val") ? "final " : "";
      LocalDeclaration previous = lastOfType.put(start, local);
      if (previous == null) {
        edits.blank(start, local.type.sourceEnd);
        edits.insert(start, start, isDeclaredFinal ? "" : modifier);
        if (local.initialization instanceof NullLiteral) {
          // Java's var refuses null, which Lombok takes for an Object.
          edits.insert(start, start, "java.lang.Object");
        } else {
          edits.overwrite(start, "var");
        }
      } else if (previous.initialization != null) {
        // Java's var declares one variable a statement.
        Syntax.Token comma =
            unit.syntax().find(previous.initialization.sourceEnd + 1, TerminalToken.TokenNameCOMMA);
        edits.blank(comma.first(), comma.last());
        edits.insert(comma.first(), start, "; " + modifier + "var");
      }
    }
  }
}
