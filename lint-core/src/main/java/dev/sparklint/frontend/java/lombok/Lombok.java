package dev.sparklint.frontend.java.lombok;

import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;

/** Expands Lombok's annotations in the text of one source file. */
public final class Lombok {
  private Lombok() {}

  /**
   * Returns the text with the generated members written out and every line kept in its place.
   *
   * <p>{@code val} becomes {@code var}, so the result needs level 10 or more. A file with a syntax
   * error comes back unchanged. Lombok's defaults apply: {@code lombok.config} is not read.
   */
  public static ExpandedText expand(String text, int javaLevel) {
    if (!text.contains("lombok")) {
      return ExpandedText.unchanged(text);
    }
    return Syntax.parse(text, javaLevel)
        .map(Lombok::expand)
        .orElseGet(() -> ExpandedText.unchanged(text));
  }

  private static ExpandedText expand(Syntax syntax) {
    SourceUnit unit = new SourceUnit(syntax);
    InferredLocals.expand(unit);
    for (TypeDeclaration declaration : syntax.types()) {
      AnnotatedClass type = new AnnotatedClass(unit, declaration);
      Loggers.expand(type);
      ImpliedModifiers.expand(type);
      Accessors.expand(type);
      Builders.expand(type);
      SuperBuilders.expand(type);
      // After the builders, because their constructors stand in for the one of @Data or @Value.
      Constructors.expand(type);
      ObjectMethods.expand(type);
      FieldNames.expand(type);
    }
    return unit.finish();
  }
}
