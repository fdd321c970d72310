package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Lowers the instructions that do not jump. */
final class InstructionLowering {
  private static final TypeRef INT = TypeRef.of("int");

  /** In the order in which the JVM numbers the variants of an instruction. */
  private static final List<String> NUMBERS = List.of("int", "long", "float", "double");

  private static final List<Operator> ARITHMETIC =
      List.of(
          Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);
  private static final List<@Nullable Object> CONSTANTS =
      Arrays.asList(null, -1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);

  /** Descriptors of the results of {@code i2l} to {@code i2s}, and of {@code newarray}'s kinds. */
  private static final String CONVERSIONS = "JFDIFDIJDIJFBCS";

  private static final String ELEMENTS = "ZCFDBSIJ";

  private final MethodScope scope;
  private final OperandStack stack;
  private final FieldLowering fields;
  private final CallLowering calls;

  InstructionLowering(MethodScope scope) {
    this.scope = scope;
    this.stack = scope.stack;
    this.fields = new FieldLowering(scope);
    this.calls = new CallLowering(scope);
  }

  void lower(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof VarInsnNode local && opcode <= Opcodes.ALOAD) {
      Term value = scope.load(local.var);
      boolean untyped = opcode < Opcodes.ALOAD && !value.type().isPrimitive();
      stack.push(untyped ? value.as(number(opcode - Opcodes.ILOAD)) : value);
    } else if (instruction instanceof VarInsnNode local) {
      scope.store(local.var, stack.pop());
    } else if (instruction instanceof IincInsnNode step) {
      scope.store(
          step.var,
          operation(
              step.incr == 1 ? Operator.INCREASE : Operator.ACCUMULATE, INT, scope.load(step.var)));
    } else if (instruction instanceof FieldInsnNode field) {
      fields.lower(field);
    } else if (instruction instanceof MethodInsnNode call) {
      calls.lower(call);
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      stack.push(new DynamicLowering(scope).lower(call));
    } else if (instruction instanceof LdcInsnNode constant) {
      stack.push(constant(constant.cst));
    } else if (instruction instanceof IntInsnNode array && opcode == Opcodes.NEWARRAY) {
      newArray(primitive(ELEMENTS.charAt(array.operand - Opcodes.T_BOOLEAN)));
    } else if (instruction instanceof IntInsnNode number) {
      stack.push(constant(number.operand));
    } else if (instruction instanceof TypeInsnNode typed) {
      typed(opcode, ScalaNames.type(Type.getObjectType(typed.desc)));
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      Term[] sizes = stack.pop(Collections.nCopies(array.dims, INT)).toArray(Term[]::new);
      stack.push(operation(Operator.EMPTY_ARRAY, ScalaNames.type(Type.getType(array.desc)), sizes));
    } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.I2S) {
      stack.push(arithmetic(opcode));
    } else if (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.DCONST_1) {
      stack.push(constant(CONSTANTS.get(opcode - Opcodes.ACONST_NULL)));
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      loadElement(opcode - Opcodes.IALOAD);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement();
    } else if (opcode == Opcodes.ARETURN && scope.dropsResult) {
      plain(Opcodes.POP);
      plain(Opcodes.RETURN);
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
      TypeRef result = ScalaNames.type(Type.getReturnType(scope.method.desc));
      stack.emit(new Node.Jump(scope.exit, stack.convert(stack.pop(), result), scope.here()));
    } else {
      plain(opcode);
    }
  }

  private void plain(int opcode) {
    switch (opcode) {
      case Opcodes.POP, Opcodes.MONITOREXIT -> stack.drop(1);
      case Opcodes.MONITORENTER -> lock();
      case Opcodes.POP2 -> stack.drop(2);
      case Opcodes.DUP, Opcodes.DUP_X1, Opcodes.DUP_X2 -> stack.duplicate(1, opcode - Opcodes.DUP);
      case Opcodes.DUP2, Opcodes.DUP2_X1, Opcodes.DUP2_X2 ->
          stack.duplicate(2, opcode - Opcodes.DUP2);
      case Opcodes.SWAP -> stack.swap();
      case Opcodes.RETURN -> stack.emit(new Node.Jump(scope.exit, null, scope.here()));
      case Opcodes.ATHROW -> stack.emit(new Node.Jump(null, stack.pop().node(), scope.here()));
      case Opcodes.ARRAYLENGTH -> stack.push(operation(Operator.ARITHMETIC, INT, stack.pop()));
      default -> {}
    }
  }

  /** A null lock fails here, before the code that holds it. */
  private void lock() {
    if (scope.type.isScala()) {
      stack.drop(1);
    } else {
      stack.emit(
          new Node.Synchronized(stack.pop().node(), Nodes.nothing(scope.here()), scope.here()));
    }
  }

  private Term constant(@Nullable Object value) {
    if (value instanceof Type literal) {
      return FieldLowering.literal("java.lang.Class", ScalaNames.type(literal), scope.here());
    } else if (value instanceof String text) {
      return new Term(new Node.Constant(text, scope.mention('"' + text + '"')), TypeRef.STRING);
    } else if (value instanceof Number) {
      int kind =
          List.of(Integer.class, Long.class, Float.class, Double.class).indexOf(value.getClass());
      return new Term(new Node.Constant(value, scope.here()), number(kind));
    }
    return value == null
        ? new Term(new Node.Constant(null, scope.here()), TypeRef.OBJECT)
        : Term.unknown(TypeRef.OBJECT, scope.here());
  }

  private void typed(int opcode, TypeRef type) {
    switch (opcode) {
      case Opcodes.NEW -> stack.push(new Operand.Unbuilt());
      case Opcodes.ANEWARRAY -> newArray(type);
      case Opcodes.CHECKCAST -> stack.push(cast(stack.pop(), type));
      default ->
          stack.push(
              operation(
                  Operator.INSTANCE_OF,
                  TypeRef.BOOLEAN,
                  stack.pop(),
                  Term.unknown(type, scope.here())));
    }
  }

  /** A cast of a call's result restores what erasure took, so it becomes the call's own type. */
  static Term cast(Term value, TypeRef type) {
    if (value.elements() != null || value.type().erasure().equals(type.erasure())) {
      return value;
    } else if (value.node() instanceof Node.Operation next
        && next.operator() == Operator.LOAD
        && next.operands().size() == 1) {
      return Term.operation(Operator.LOAD, type, next.place(), next.operands().get(0));
    } else if (value.node() instanceof Node.Call call) {
      return new Term(
          new Node.Call(
              call.receiver(), call.method(), call.virtual(), call.arguments(), type, call.place()),
          type);
    }
    return Term.operation(Operator.CAST, type, value.node().place(), value.node());
  }

  private Term arithmetic(int opcode) {
    Term right = stack.pop();
    if (opcode >= Opcodes.I2L) {
      TypeRef type = primitive(CONVERSIONS.charAt(opcode - Opcodes.I2L));
      boolean widened = opcode == Opcodes.I2L;
      return widened && !right.type().name().equals("char")
          ? right.as(type)
          : operation(Operator.CAST, type, right);
    } else if (opcode <= Opcodes.DREM) {
      int offset = opcode - Opcodes.IADD;
      return operation(ARITHMETIC.get(offset / 4), number(offset % 4), stack.pop(), right);
    } else if (opcode <= Opcodes.DNEG) {
      return operation(Operator.ARITHMETIC, number(opcode - Opcodes.INEG), right);
    }
    Term left = stack.pop();
    boolean and = opcode == Opcodes.IAND || opcode == Opcodes.LAND;
    TypeRef type =
        left.type().isBoolean() || right.type().isBoolean()
            ? TypeRef.BOOLEAN
            : number((opcode - Opcodes.ISHL) % 2);
    return operation(and ? Operator.BIT_AND : Operator.ARITHMETIC, type, left, right);
  }

  private void newArray(TypeRef element) {
    Term size = stack.pop();
    TypeRef type = TypeRef.arrayOf(element);
    stack.push(
        size.node() instanceof Node.Constant constant && constant.value() instanceof Integer length
            ? new Operand.Unfilled(type, length, scope.here())
            : operation(Operator.EMPTY_ARRAY, type, size));
  }

  private void loadElement(int kind) {
    Term index = stack.pop();
    Term array = stack.pop();
    TypeRef type = kind > 0 && kind < NUMBERS.size() ? number(kind) : array.type().argument(0);
    stack.push(operation(Operator.LOAD, type, array, index));
  }

  private void storeElement() {
    Term value = stack.pop();
    Term index = stack.pop();
    if (stack.peek(0) instanceof Operand.Unfilled array && stack.peek(1) == array) {
      stack.popOperand();
      array.elements.add(new Term(stack.convert(value, array.type.argument(0)), value.type()));
    } else {
      Term array = stack.pop();
      Term element = new Term(stack.convert(value, array.type().argument(0)), value.type());
      stack.emit(operation(Operator.STORE, value.type(), array, index, element).node());
    }
  }

  private Term operation(Operator operator, TypeRef type, Term... operands) {
    return Term.operation(
        operator, type, scope.here(), Stream.of(operands).map(Term::node).toArray(Node[]::new));
  }

  private static TypeRef number(int kind) {
    return TypeRef.of(NUMBERS.get(kind));
  }

  private static TypeRef primitive(char descriptor) {
    return ScalaNames.type(Type.getType(String.valueOf(descriptor)));
  }
}
