package dev.sparklint.frontend.java.lombok;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Getters, setters and {@code with} methods. */
final class Accessors {
  /** A method to generate, with the modifiers that come before its return type. */
  private record Accessor(String modifiers, String name) {}

  private Accessors() {}

  static void expand(AnnotatedClass type) {
    dropUncompilable(type, type.marks());
    for (Field field : type.fields()) {
      dropUncompilable(type, field.marks());
      accessor(type, field, "get", "Getter", "Data", "Value")
          .ifPresent(getter -> addGetter(type, field, getter));
      if (!field.isFinal()) {
        accessor(type, field, "set", "Setter", "Data")
            .ifPresent(setter -> addSetter(type, field, setter));
      }
      if (field.isAssignable()) {
        accessor(type, field, "with", "With", "Wither")
            .ifPresent(wither -> addWither(type, field, wither));
      }
    }
  }

  private static void dropUncompilable(AnnotatedClass type, Marks marks) {
    for (Mark mark : marks.byName().values()) {
      if (mark.passesAnnotationsOn()) {
        type.unit().edits().blank(mark.origin(), mark.annotation().declarationSourceEnd);
      }
    }
  }

  private static Optional<Accessor> accessor(
      AnnotatedClass type, Field field, String verb, String... annotations) {
    Access access =
        field
            .marks()
            .get(annotations)
            .or(() -> type.marks().get(annotations).filter(mark -> field.isOrdinary()))
            .map(mark -> mark.access("value", Access.PUBLIC))
            .orElse(Access.NONE);
    if (access == Access.NONE) {
      return Optional.empty();
    }
    List<String> names = field.naming().accessors(field, verb);
    int arity = verb.equals("get") ? 0 : 1;
    if (names.isEmpty() || names.stream().anyMatch(name -> type.body().userWrote(name, arity))) {
      return Optional.empty();
    }
    String modifiers =
        access.keyword()
            + (field.isStatic() ? "static " : "")
            + (field.naming().makesFinal() ? "final " : "");
    return Optional.of(new Accessor(modifiers, names.get(0)));
  }

  private static void addGetter(AnnotatedClass type, Field field, Accessor getter) {
    String header = getter.modifiers() + field.type() + " " + getter.name() + "()";
    if (field.isLazy()) {
      addLazyGetter(type, field, header);
    } else {
      type.body()
          .addMethod(
              field.origin(),
              getter.name(),
              0,
              header + " { return " + reference(type, field) + "; }");
    }
  }

  /**
   * Lombok hides the value in an AtomicReference. The plain idiom holds the same value at the same
   * times, and leaves its type in sight.
   */
  private static void addLazyGetter(AnnotatedClass type, Field field, String header) {
    Edits edits = type.unit().edits();
    AbstractVariableDeclaration declaration = field.declaration();
    if (field.isDeclared(ClassFileConstants.AccFinal)) {
      Syntax.Token modifier =
          type.unit()
              .syntax()
              .find(declaration.declarationSourceStart, TerminalToken.TokenNamefinal);
      edits.blank(modifier.first(), modifier.last());
    }
    if (Snippets.isPrimitive(field.type())) {
      edits.blank(declaration.type.sourceStart, declaration.type.sourceEnd);
      edits.insert(declaration.type.sourceStart, field.origin(), Snippets.boxed(field.type()));
    }
    String reference = reference(type, field);
    String lock = field.isStatic() ? type.name() + ".class" : "this";
    String cast =
        Snippets.isPrimitive(field.type()) ? field.type() + " $value =" : reference + " =";
    String store = Snippets.isPrimitive(field.type()) ? reference + " = $value; " : "";
    Initializers.wrap(
        type,
        field,
        "%s { synchronized (%s) { if (%s == null) { %s".formatted(header, lock, reference, cast),
        store + "} return " + reference + "; } }");
  }

  private static void addSetter(AnnotatedClass type, Field field, Accessor setter) {
    boolean chains = field.naming().chains() && !field.isStatic();
    type.body()
        .addMethod(
            field.origin(),
            setter.name(),
            1,
            "%s%s %s(%s %s) { %s%s = %s; %s}"
                .formatted(
                    setter.modifiers(),
                    chains ? type.selfType() : "void",
                    setter.name(),
                    field.type(),
                    field.name(),
                    field.nullCheck(field.name()),
                    reference(type, field),
                    field.name(),
                    chains ? "return this; " : ""));
  }

  private static void addWither(AnnotatedClass type, Field field, Accessor wither) {
    String signature =
        "%s %s(%s %s)".formatted(type.selfType(), wither.name(), field.type(), field.name());
    String arguments =
        type.assignableFields().stream()
            .map(each -> each.name().equals(field.name()) ? each.name() : "this." + each.name())
            .collect(joining(", "));
    String method =
        type.isAbstract()
            ? "abstract " + signature + ";"
            : "%s { %sreturn this.%s == %s ? this : new %s(%s); }"
                .formatted(
                    signature,
                    field.nullCheck(field.name()),
                    field.name(),
                    field.name(),
                    type.selfType(),
                    arguments);
    type.body().addMethod(field.origin(), wither.name(), 1, wither.modifiers() + method);
  }

  private static String reference(AnnotatedClass type, Field field) {
    return (field.isStatic() ? type.name() : "this") + "." + field.name();
  }
}
