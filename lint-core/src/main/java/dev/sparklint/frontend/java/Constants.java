package dev.sparklint.frontend.java;

import dev.sparklint.ir.Node;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.LocalVariableBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.jspecify.annotations.Nullable;

/** Finds where the values that the compiler has folded were written. */
final class Constants {
  private record Declared(FieldDeclaration field, JavaFile file) {}

  private Constants() {}

  /** Reports name a value by its place, which for a constant field is the declaration. */
  static Node.Constant lower(Object value, Expression expression, JavaFile file, Place use) {
    Declared declared = declarationOf(expression);
    Place written =
        declared == null
            ? use
            : declared
                .file()
                .place(declared.field().sourceStart, declared.field().sourceEnd, use.member());
    List<Quote> literals = new ArrayList<>();
    if (value instanceof String && !(expression instanceof StringLiteral)) {
      addLiterals(value, expression, file, use.member(), literals);
    }
    return new Node.Constant(value, use, written, List.copyOf(literals));
  }

  private static void addLiterals(
      Object value, Expression expression, JavaFile file, String member, List<Quote> literals) {
    Declared declared = declarationOf(expression);
    if (declared != null && declared.field().initialization != null) {
      addLiterals(value, declared.field().initialization, declared.file(), member, literals);
    } else if (expression instanceof NameReference name
        && name.binding instanceof LocalVariableBinding local
        && local.declaration.initialization != null) {
      addLiterals(value, local.declaration.initialization, file, member, literals);
    } else if (expression instanceof BinaryExpression sum
        && value.equals(textOf(sum.left) + textOf(sum.right))) {
      addLiterals(textOf(sum.left), sum.left, file, member, literals);
      addLiterals(textOf(sum.right), sum.right, file, member, literals);
    } else {
      literals.add(
          new Quote(
              value.toString(), file.place(expression.sourceStart, expression.sourceEnd, member)));
    }
  }

  private static String textOf(Expression expression) {
    return String.valueOf(Bindings.constant(expression.constant));
  }

  private static @Nullable Declared declarationOf(Expression expression) {
    FieldBinding field = expression instanceof NameReference name ? name.lastFieldBinding() : null;
    FieldDeclaration declared = field == null ? null : field.original().sourceField();
    return field != null
            && declared != null
            && field.original().declaringClass instanceof SourceTypeBinding owner
            && owner.scope.referenceCompilationUnit().compilationResult.compilationUnit
                instanceof JavaFile file
        ? new Declared(declared, file)
        : null;
  }
}
