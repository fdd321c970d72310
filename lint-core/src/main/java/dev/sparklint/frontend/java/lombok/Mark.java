package dev.sparklint.frontend.java.lombok;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.ast.TrueLiteral;

/** One Lombok annotation. Lombok accepts only literals as arguments, so syntax is enough. */
record Mark(Annotation annotation) {
  int origin() {
    return annotation.sourceStart;
  }

  Optional<Boolean> flag(String name) {
    return argument(name).map(TrueLiteral.class::isInstance);
  }

  boolean isSet(String name) {
    return flag(name).orElse(false);
  }

  String string(String name, String otherwise) {
    return strings(name).flatMap(all -> all.stream().findFirst()).orElse(otherwise);
  }

  /** An argument for which the empty string means the default. */
  String name(String name, String otherwise) {
    String given = string(name, "");
    return given.isEmpty() ? otherwise : given;
  }

  Optional<List<String>> strings(String name) {
    return argument(name).map(Mark::literals);
  }

  Access access(String name, Access otherwise) {
    if (argument(name).orElse(null) instanceof NameReference reference) {
      char[][] parts = reference.getName();
      return Access.named(new String(parts[parts.length - 1]));
    }
    return otherwise;
  }

  Optional<Expression> argument(String name) {
    return Arrays.stream(annotation.memberValuePairs())
        .filter(pair -> name.equals(new String(pair.name)))
        .findFirst()
        .map(pair -> pair.value);
  }

  /** Whether it has an argument such as {@code onMethod_}, which compiles only under Lombok. */
  boolean passesAnnotationsOn() {
    return Arrays.stream(annotation.memberValuePairs())
        .anyMatch(pair -> new String(pair.name).matches("on(Method|Param|Constructor)_*"));
  }

  private static List<String> literals(Expression value) {
    List<Expression> elements =
        value instanceof ArrayInitializer array ? Syntax.listOf(array.expressions) : List.of(value);
    return elements.stream()
        .filter(StringLiteral.class::isInstance)
        .map(literal -> new String(((StringLiteral) literal).source()))
        .toList();
  }
}
