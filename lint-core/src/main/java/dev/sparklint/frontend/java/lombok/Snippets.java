package dev.sparklint.frontend.java.lombok;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeParameter;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.jspecify.annotations.Nullable;

/** Prints types and names for generated code. */
final class Snippets {
  private static final Map<String, String> BOXES =
      Map.of(
          "boolean",
          "Boolean",
          "byte",
          "Byte",
          "char",
          "Character",
          "short",
          "Short",
          "int",
          "Integer",
          "long",
          "Long",
          "float",
          "Float",
          "double",
          "Double");

  private Snippets() {}

  /** The type as a field would have it: varargs become an array. */
  static String type(TypeReference type) {
    return type.toString().replace("...", "[]").replaceAll("(?<=\\]) (?=\\[)", "");
  }

  static String simpleName(TypeReference type) {
    return new String(type.getLastToken());
  }

  static List<TypeReference> typeArguments(TypeReference type) {
    TypeReference[][] bySegment = type.getTypeArguments();
    return bySegment == null ? List.of() : Syntax.listOf(bySegment[bySegment.length - 1]);
  }

  static boolean isPrimitive(String type) {
    return BOXES.containsKey(type);
  }

  static String boxed(String type) {
    return isPrimitive(type) ? "java.lang." + BOXES.get(type) : type;
  }

  static String zero(String type) {
    if (!isPrimitive(type)) {
      return "null";
    }
    return type.equals("boolean") ? "false" : "0";
  }

  static String capitalize(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** The type parameters with their bounds. */
  static List<String> declarations(TypeParameter @Nullable [] parameters) {
    return Syntax.listOf(parameters).stream().map(Snippets::declaration).toList();
  }

  static List<String> names(TypeParameter @Nullable [] parameters) {
    return Syntax.listOf(parameters).stream().map(each -> new String(each.name)).toList();
  }

  /** {@code <A, B>}, or nothing if there are none. */
  static String angled(List<String> first, String... more) {
    String all = Stream.concat(first.stream(), Arrays.stream(more)).collect(joining(", "));
    return all.isEmpty() ? "" : "<" + all + ">";
  }

  static String throwsClause(AbstractMethodDeclaration method) {
    List<String> thrown =
        Syntax.listOf(method.thrownExceptions).stream().map(Snippets::type).toList();
    return thrown.isEmpty() ? "" : " throws " + String.join(", ", thrown);
  }

  private static String declaration(TypeParameter parameter) {
    String name = new String(parameter.name);
    if (parameter.type == null) {
      return name;
    }
    return Stream.concat(Stream.of(parameter.type), Syntax.listOf(parameter.bounds).stream())
        .map(Snippets::type)
        .collect(joining(" & ", name + " extends ", ""));
  }
}
