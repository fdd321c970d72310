package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The boxes, such as {@code IntRef}, in which scalac keeps a captured {@code var} or a local {@code
 * lazy val}. Each variable gets a small class of its own, whose field has the variable's name.
 */
final class VariableCells {
  private static final Pattern BOX =
      Pattern.compile(
          "scala\\.runtime\\.(\\w+Ref|Lazy(Boolean|Byte|Char|Short|Int|Long|Float|Double|Unit))");
  private static final String FIELD = "elem";

  /** One use of a box. */
  record Cell(Node box, String type, Place place) {
    Term read(TypeRef content) {
      return new Term(new Node.ReadField(box, type, FIELD, content, place), content);
    }

    Node write(Node value) {
      Node next =
          MethodScope.accumulating(
              value, old -> old instanceof Node.ReadField read && read.owner().equals(type));
      return new Node.WriteField(box, type, FIELD, next, place);
    }
  }

  private final Map<String, ClassShape> shapes = new HashMap<>();

  static boolean isCell(String className) {
    return className.startsWith("scala.runtime.") && BOX.matcher(className).matches();
  }

  @Nullable ClassShape find(String name) {
    return shapes.get(name);
  }

  Cell of(Term box, MethodScope scope) {
    String name =
        box.node() instanceof Node.ReadLocal local
            ? local.variable().name()
            : box.node() instanceof Node.ReadField field ? ScalaNames.source(field.name()) : "";
    // A box whose variable is not evident is found through the object's own class.
    String type =
        name.isEmpty() || name.equals("value") ? TypeRef.UNKNOWN.name() : define(name, scope);
    return new Cell(box.node(), type, scope.at(name, List.of()));
  }

  /** A new box, which the next instruction stores in its variable. */
  Term create(String boxClass, Node content, MethodScope scope) {
    String name =
        scope.code.get(scope.position + 1) instanceof VarInsnNode store
            ? scope.local(store.var).name()
            : "value";
    String type = define(name, scope);
    MethodRef constructor = new MethodRef(type, MethodRef.CONSTRUCTOR, List.of());
    return new Term(
        new Node.New(
            TypeRef.of(type), constructor, List.of(), Map.of(FIELD, content), scope.here()),
        TypeRef.of(boxClass));
  }

  private String define(String variable, MethodScope scope) {
    String name = scope.type.file.path() + "#" + variable;
    shapes.computeIfAbsent(name, key -> shape(name, variable, scope.mention(variable)));
    return name;
  }

  private static ClassShape shape(String name, String variable, Place place) {
    FieldShape content =
        new FieldShape(
            name,
            FIELD,
            TypeRef.OBJECT,
            EnumSet.of(Trait.CAPTURE),
            place,
            variable,
            "var " + variable);
    MethodShape constructor =
        new MethodShape(
            new MethodRef(name, MethodRef.CONSTRUCTOR, List.of()),
            TypeRef.VOID,
            EnumSet.of(Trait.PUBLIC),
            () -> new Body("var " + variable, null, List.of(), Nodes.nothing(place)));
    return new ClassShape(
        name,
        "var",
        EnumSet.of(Trait.FINAL),
        TypeRef.OBJECT.name(),
        List.of(Program.SERIALIZABLE),
        List.of(content),
        List.of(constructor),
        List.of(),
        place);
  }
}
