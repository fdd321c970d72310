package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Lowers uses of fields. Those of an {@code object} are static, as each JVM has its own. */
final class FieldLowering {
  static final String LAZY_FLAGS = "bitmap$";

  private final MethodScope scope;
  private final OperandStack stack;

  FieldLowering(MethodScope scope) {
    this.scope = scope;
    this.stack = scope.stack;
  }

  void lower(FieldInsnNode field) {
    int opcode = field.getOpcode();
    TypeRef type = typeOf(field);
    Term value =
        opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC
            ? stack.pop(List.of(type)).get(0)
            : null;
    Term target = opcode == Opcodes.GETFIELD || opcode == Opcodes.PUTFIELD ? stack.pop() : null;
    use(field, target, value);
  }

  /** Reads the field, or writes it if there is a value. */
  void use(FieldInsnNode field, @Nullable Term target, @Nullable Term value) {
    String owner = ScalaNames.className(field.owner);
    String name = JavaShapes.fieldName(field.name);
    if (target != null && VariableCells.isCell(owner)) {
      VariableCells.Cell cell = scope.classes.cells.of(target, scope);
      if (value == null) {
        stack.push(cell.read(typeOf(field)));
      } else {
        stack.emit(cell.write(value.node()));
      }
    } else if (value == null) {
      stack.push(read(target, owner, name, typeOf(field)));
    } else if (!name.startsWith(LAZY_FLAGS) && !name.equals(JavaShapes.ENUM_VALUES)) {
      Place place = placeOf(field.name);
      Node node =
          MethodScope.accumulating(
              value.node(),
              old -> old instanceof Node.ReadField read && read.name().equals(field.name));
      if (scope.method.name.equals(field.name + ScalaNames.LAZY)) {
        node = new Node.Operation(Operator.SETTLE, List.of(node), typeOf(field), node.place());
      }
      stack.emit(new Node.WriteField(holder(target, owner), owner, name, node, place));
    }
  }

  Term read(@Nullable Term target, String owner, String name, TypeRef type) {
    if (name.equals(ScalaNames.MODULE)) {
      return module(owner, scope.here());
    } else if (name.equals("TYPE") && TypeRef.of(owner).isScalar()) {
      return literal("java.lang.Class", TypeRef.of(owner), scope.here());
    }
    return new Term(
        new Node.ReadField(holder(target, owner), owner, name, type, placeOf(name)), type);
  }

  private Place placeOf(String field) {
    return scope.at(ScalaNames.source(field), List.of());
  }

  private @Nullable Node holder(@Nullable Term target, String owner) {
    CompiledClass type = scope.classes.compiled(owner);
    if (target != null && type != null && type.isModule()) {
      stack.discard(target);
      return null;
    }
    return target == null ? null : target.node();
  }

  private TypeRef typeOf(FieldInsnNode field) {
    CompiledClass owner = scope.classes.compiled(ScalaNames.className(field.owner));
    FieldNode declared = owner == null ? null : owner.field(field.name);
    return declared == null || !declared.desc.equals(field.desc)
        ? ScalaNames.type(Type.getType(field.desc))
        : Signatures.of(declared);
  }

  /** The one instance of an {@code object}. */
  static Term module(String name, Place place) {
    TypeRef type = TypeRef.of(name);
    if (name.equals("scala.collection.immutable.Nil$")) {
      return Term.array(List.of(), ScalaIdioms.LIST, place);
    } else if (name.equals("scala.None$")) {
      // As a new object, it has an exact class, which decides a match.
      return Invocation.ofStatic(name, MethodRef.CONSTRUCTOR, type, List.of()).at(place);
    }
    return new Term(new Node.ReadField(null, name, ScalaNames.MODULE, type, place), type);
  }

  /** A class literal or a {@code ClassTag}, whose type argument is the class. */
  static Term literal(String kind, TypeRef named, Place place) {
    TypeRef type = new TypeRef(kind, List.of(named));
    return new Term(new Node.ReadField(null, kind, "class", type, place), type);
  }

  static boolean isLazyFlags(Node node) {
    return node instanceof Node.ReadField read && read.name().startsWith(LAZY_FLAGS);
  }
}
