package dev.sparklint.frontend.java.lombok;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.jspecify.annotations.Nullable;

/** The end of a class's body, where members are added unless the class has them already. */
final class ClassBody {
  private record Signature(String name, int arity) {}

  private record Piece(int origin, String text) {}

  private static final String CONSTRUCTOR = "<init>";

  private final SourceUnit unit;
  private final @Nullable TypeDeclaration written;
  private final Set<Signature> writtenMethods = new HashSet<>();
  private final Set<Signature> methods = new HashSet<>();
  private final Set<String> fields = new HashSet<>();
  private final Set<String> generatedMethods = new HashSet<>();
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<String, ClassBody> generatedClasses = new LinkedHashMap<>();

  ClassBody(SourceUnit unit, TypeDeclaration written) {
    this.unit = unit;

    this.written = written;

    for (AbstractMethodDeclaration method : Syntax.listOf(written.methods)) {
      if (!method.isDefaultConstructor() && !unit.marks(method.annotations).has("Tolerate")) {
        String name = method.isConstructor() ? CONSTRUCTOR : new String(method.selector);
        writtenMethods.add(signature(name, Syntax.listOf(method.arguments).size()));
      }
    }
    methods.addAll(writtenMethods);
    for (FieldDeclaration field : Syntax.listOf(written.fields)) {
      if (field.name != null) {
        fields.add(new String(field.name));
      }
    }
  }

  private ClassBody(SourceUnit unit, int origin, String header) {
    this.unit = unit;
    this.written = null;
    add(origin, header + " {");
  }

  void add(int origin, String text) {
    pieces.add(new Piece(origin, text));
  }

  /** Inserts what was added, before the closing brace of the class that the user wrote. */
  void insertInto(TypeDeclaration type) {
    // An enum's constants may have no semicolon after them yet, and a spare one is harmless.
    String separator =
        TypeDeclaration.kind(type.modifiers) == TypeDeclaration.ENUM_DECL ? "; " : " ";
    for (Piece piece : allPieces()) {
      unit.edits().insert(type.bodyEnd, piece.origin(), separator + piece.text() + " ");
      separator = "";
    }
  }

  private List<Piece> allPieces() {
    List<Piece> all = new ArrayList<>(pieces);
    generatedClasses.values().forEach(nested -> all.addAll(nested.allPieces()));
    if (written == null) {
      all.add(new Piece(pieces.get(0).origin(), "}"));
    }
    return all;
  }

  void addField(int origin, String name, String text) {
    if (fields.add(name)) {
      add(origin, text);
    }
  }

  void addMethod(int origin, String name, int arity, String text) {
    if (!userWrote(name, arity) && generatedMethods.add(text)) {
      methods.add(signature(name, arity));
      add(origin, text);
    }
  }

  void addConstructor(int origin, int arity, String text) {
    methods.add(signature(CONSTRUCTOR, arity));
    add(origin, text);
  }

  /** Fills the nested class of this name, which is made if need be. Two builders may share one. */
  void nest(int origin, String name, String header, Consumer<ClassBody> fill) {
    Optional<TypeDeclaration> existing = nested(name);
    if (existing.isPresent()) {
      fill.accept(unit.body(existing.get()));
    } else {
      fill.accept(
          generatedClasses.computeIfAbsent(name, unused -> new ClassBody(unit, origin, header)));
    }
  }

  Optional<TypeDeclaration> nested(String name) {
    return Stream.ofNullable(written)
        .flatMap(type -> Syntax.listOf(type.memberTypes).stream())
        .filter(member -> name.equals(new String(member.name)))
        .findFirst();
  }

  boolean userWrote(String name, int arity) {
    return writtenMethods.contains(signature(name, arity));
  }

  boolean userWrote(String name) {
    return writtenMethods.stream().anyMatch(method -> method.name().equalsIgnoreCase(name));
  }

  boolean hasMethod(String name, int arity) {
    return methods.contains(signature(name, arity));
  }

  boolean hasConstructor() {
    return methods.stream().anyMatch(method -> method.name().equals(CONSTRUCTOR));
  }

  boolean hasConstructor(int arity) {
    return hasMethod(CONSTRUCTOR, arity);
  }

  /** Lombok compares names without case, and parameters only by their number. */
  private static Signature signature(String name, int arity) {
    return new Signature(name.toLowerCase(Locale.ROOT), arity);
  }
}
