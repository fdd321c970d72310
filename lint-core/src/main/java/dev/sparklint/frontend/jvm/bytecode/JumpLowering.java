package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Lowers the test of a jump or a switch. */
final class JumpLowering {
  private final MethodScope scope;
  private final OperandStack stack;

  JumpLowering(MethodScope scope) {
    this.scope = scope;
    this.stack = scope.stack;
  }

  List<Node> tests(AbstractInsnNode jump) {
    if (jump instanceof NamedSwitch named) {
      return cases(named.cases.stream().map(name -> constant(name, named.enumType)).toList());
    } else if (!(jump instanceof JumpInsnNode)) {
      return cases(
          Instructions.keys(jump).stream()
              .map(key -> new Term(new Node.Constant(key, scope.here()), TypeRef.of("int")))
              .toList());
    } else if (jump.getOpcode() == Opcodes.GOTO) {
      return List.of();
    }
    Node test = test(jump.getOpcode());
    return List.of(readsLazyFlags(test) ? isLazyValSet() : test);
  }

  private Term constant(String name, @Nullable String enumType) {
    if (enumType == null) {
      return new Term(new Node.Constant(name, scope.here()), TypeRef.STRING);
    }
    String owner = ScalaNames.className(enumType);
    return new FieldLowering(scope).read(null, owner, name, TypeRef.of(owner));
  }

  private List<Node> cases(List<Term> keys) {
    stack.duplicate(1, 0);
    stack.pop();
    Term subject = stack.pop();
    return keys.stream()
        .map(key -> equal(subject.node(), stack.convert(key, subject.type())))
        .toList();
  }

  private Node test(int opcode) {
    Term right = stack.pop();
    if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
      Node isNull = equal(right.node(), new Node.Constant(null, scope.here()));
      return opcode == Opcodes.IFNULL ? isNull : Nodes.not(isNull);
    }
    int relation = (opcode - Opcodes.IFEQ) % 6;
    if (opcode >= Opcodes.IF_ICMPEQ || followsComparison()) {
      Term left = stack.pop();
      return compare(relation, stack.beside(left, right), stack.beside(right, left));
    } else if (right.type().equals(TypeRef.BOOLEAN)) {
      Node truth = stack.convert(right, TypeRef.BOOLEAN);
      return opcode == Opcodes.IFNE ? truth : Conditions.not(truth);
    }
    Term zero = new Term(new Node.Constant(0, scope.here()), TypeRef.of("int"));
    return compare(relation, right.node(), stack.convert(zero, right.type()));
  }

  /** {@code lcmp} and its kin leave their two operands for the jump. */
  private boolean followsComparison() {
    int previous = scope.code.get(scope.position - 1).getOpcode();
    return previous >= Opcodes.LCMP && previous <= Opcodes.DCMPG;
  }

  /** The relations are in the order of the opcodes: {@code == != < >= > <=}. */
  private Node compare(int relation, Node left, Node right) {
    Operator operator =
        relation < 2 ? Operator.EQUAL : relation < 4 ? Operator.LESS : Operator.LESS_OR_EQUAL;
    Node test = Term.operation(operator, TypeRef.BOOLEAN, scope.here(), left, right).node();
    return relation == 1 || relation == 3 || relation == 4 ? Nodes.not(test) : test;
  }

  static Node equal(Node left, Node right) {
    return Term.operation(Operator.EQUAL, TypeRef.BOOLEAN, left.place(), left, right).node();
  }

  private boolean readsLazyFlags(Node test) {
    boolean[] found = {false};
    if (scope.method.name.endsWith(ScalaNames.LAZY)) {
      Nodes.visit(test, node -> found[0] |= FieldLowering.isLazyFlags(node));
    }
    return found[0];
  }

  /**
   * Asks the field itself, as hand-written lazy set-up does, and not the bit that stands for it.
   */
  private Node isLazyValSet() {
    String name = scope.method.name.replace(ScalaNames.LAZY, "");
    FieldNode field = scope.type.field(name);
    if (field == null) {
      return Nodes.unknown(TypeRef.BOOLEAN, scope.here());
    }
    Term value =
        new FieldLowering(scope).read(scope.load(0), scope.type.name, name, Signatures.of(field));
    if (value.type().equals(TypeRef.BOOLEAN)) {
      return value.node();
    }
    Node unset = new Node.Constant(value.type().isPrimitive() ? 0 : null, scope.here());
    return Nodes.not(equal(value.node(), unset));
  }
}
