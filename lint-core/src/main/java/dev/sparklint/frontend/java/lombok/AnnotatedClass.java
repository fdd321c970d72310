package dev.sparklint.frontend.java.lombok;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;

/** A class as Lombok sees it. */
final class AnnotatedClass {
  private final SourceUnit unit;
  private final TypeDeclaration declaration;
  private final Marks marks;
  private final List<Field> fields = new ArrayList<>();

  AnnotatedClass(SourceUnit unit, TypeDeclaration declaration) {
    this.unit = unit;
    this.declaration = declaration;
    this.marks = unit.marks(declaration.annotations);
    List<AbstractVariableDeclaration> variables =
        new ArrayList<>(Syntax.listOf(declaration.recordComponents));
    for (FieldDeclaration field : Syntax.listOf(declaration.fields)) {
      if (field.getKind() == AbstractVariableDeclaration.FIELD) {
        variables.add(field);
      }
    }
    for (AbstractVariableDeclaration variable : variables) {
      Marks own = unit.marks(variable.annotations);
      fields.add(new Field(variable, own, marks, new Naming(unit, declaration, own)));
    }
  }

  SourceUnit unit() {
    return unit;
  }

  TypeDeclaration declaration() {
    return declaration;
  }

  Marks marks() {
    return marks;
  }

  ClassBody body() {
    return unit.body(declaration);
  }

  String name() {
    return new String(declaration.name);
  }

  /** The class as a type within itself, such as {@code Pair<A, B>}. */
  String selfType() {
    return name() + Snippets.angled(typeArguments());
  }

  List<String> typeParameters() {
    return Snippets.declarations(declaration.typeParameters);
  }

  List<String> typeArguments() {
    return Snippets.names(declaration.typeParameters);
  }

  boolean isEnum() {
    return TypeDeclaration.kind(declaration.modifiers) == TypeDeclaration.ENUM_DECL;
  }

  boolean isAbstract() {
    return (declaration.modifiers & ClassFileConstants.AccAbstract) != 0;
  }

  boolean isDeclaredFinal() {
    return (declaration.modifiers & ClassFileConstants.AccFinal) != 0;
  }

  boolean isFinal() {
    return isDeclaredFinal()
        || marks.has("UtilityClass")
        || (marks.has("Value") && !marks.has("NonFinal"));
  }

  List<Field> fields() {
    return fields;
  }

  /** The fields that an annotation on the class applies to. */
  List<Field> instanceFields() {
    return fields.stream().filter(Field::isOrdinary).toList();
  }

  /** The parameters of the all-arguments constructor. */
  List<Field> assignableFields() {
    return fields.stream().filter(Field::isAssignable).toList();
  }
}
