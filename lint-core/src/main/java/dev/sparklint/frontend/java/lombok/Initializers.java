package dev.sparklint.frontend.java.lombok;

import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Turns a field's initializer into part of a method without moving it, so it keeps its lines. */
final class Initializers {
  private Initializers() {}

  /** Makes {@code T x = value;} into {@code T x; before value; after}. */
  static void wrap(AnnotatedClass type, Field field, String before, String after) {
    Syntax syntax = type.unit().syntax();
    Edits edits = type.unit().edits();
    Expression value = field.declaration().initialization;
    Syntax.Token equals =
        syntax.find(field.declaration().sourceEnd + 1, TerminalToken.TokenNameEQUAL);
    edits.blank(equals.first(), equals.last());
    String array = value instanceof ArrayInitializer ? " new " + field.type() : "";
    edits.insert(equals.first(), field.origin(), "; " + before + array);

    Optional<Field> next = nextInDeclaration(type, field);
    Syntax.Token end =
        next.isPresent()
            ? syntax.find(value.sourceEnd + 1, TerminalToken.TokenNameCOMMA)
            : new Syntax.Token(
                field.declaration().declarationEnd, field.declaration().declarationEnd);
    edits.blank(end.first(), end.last());
    edits.insert(end.first(), field.origin(), "; " + after);
    next.ifPresent(
        rest ->
            edits.insert(
                end.first(), rest.origin(), " " + ImpliedModifiers.all(rest) + rest.type()));
  }

  private static Optional<Field> nextInDeclaration(AnnotatedClass type, Field field) {
    return type.fields().stream()
        .filter(other -> other.origin() > field.origin())
        .findFirst()
        .filter(
            other -> other.declaration().type.sourceStart == field.declaration().type.sourceStart);
  }
}
