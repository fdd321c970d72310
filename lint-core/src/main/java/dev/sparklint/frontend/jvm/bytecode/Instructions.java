package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of one method by position, without labels, line marks and frames. */
final class Instructions {
  private final List<AbstractInsnNode> all = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final Map<LabelNode, Integer> positions = new HashMap<>();
  private final List<TryCatchBlockNode> handlers;
  final boolean isScala;

  Instructions(
      Iterable<AbstractInsnNode> instructions, List<TryCatchBlockNode> handlers, boolean isScala) {
    this.handlers = handlers;
    this.isScala = isScala;
    int line = 0;
    AbstractInsnNode skipTo = null;
    for (AbstractInsnNode each : instructions) {
      if (each instanceof LabelNode label) {
        positions.put(label, all.size());
      } else if (each instanceof LineNumberNode mark) {
        line = mark.line;
      } else if (each == skipTo) {
        add(nullSafeEquals(), line);
        skipTo = null;
      } else if (skipTo == null && each.getOpcode() >= 0) {
        if (each.getOpcode() == Opcodes.JSR) {
          throw new IllegalArgumentException("it has a subroutine, as before Java 6");
        }
        skipTo = isScala ? equalsAfterNullTests(each) : null;
        AbstractInsnNode kept = skipTo == null ? each : before(skipTo);
        add(Objects.requireNonNull(kept), line);
      }
    }
  }

  private void add(AbstractInsnNode instruction, int line) {
    all.add(instruction);
    lines.add(line);
  }

  /** {@code a == b} is compiled to two null tests and then this call. */
  private static @Nullable AbstractInsnNode equalsAfterNullTests(AbstractInsnNode first) {
    if (first.getOpcode() != Opcodes.DUP
        || !(after(first) instanceof JumpInsnNode test)
        || test.getOpcode() != Opcodes.IFNONNULL
        || !(after(test) instanceof InsnNode drop && drop.getOpcode() == Opcodes.POP)
        || !(after(test.label) instanceof VarInsnNode other)) {
      return null;
    }
    return after(other) instanceof MethodInsnNode call && call.name.equals("equals") ? call : null;
  }

  private static MethodInsnNode nullSafeEquals() {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC,
        "scala/runtime/BoxesRunTime",
        "equals",
        "(Ljava/lang/Object;Ljava/lang/Object;)Z");
  }

  static @Nullable AbstractInsnNode after(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    return next == null || next.getOpcode() >= 0 ? next : after(next);
  }

  private static @Nullable AbstractInsnNode before(AbstractInsnNode instruction) {
    AbstractInsnNode previous = instruction.getPrevious();
    return previous == null || previous.getOpcode() >= 0 ? previous : before(previous);
  }

  int size() {
    return all.size();
  }

  AbstractInsnNode get(int position) {
    return all.get(position);
  }

  /** 0 where the class file does not say. */
  int line(int position) {
    return lines.get(position);
  }

  int position(LabelNode label) {
    return Objects.requireNonNull(positions.get(label));
  }

  List<TryCatchBlockNode> handlers() {
    return handlers;
  }

  /** Inside {@code synchronized}, whose handler for any exception releases the lock. */
  boolean isLocked(int position) {
    return handlers().stream()
        .anyMatch(
            each ->
                position(each.start) <= position
                    && position < position(each.end)
                    && releasesLock(each));
  }

  boolean releasesLock(TryCatchBlockNode handler) {
    // javac stores the exception first.
    int next = position(handler.handler) + (isScala ? 1 : 2);
    return handler.type == null && next < size() && get(next).getOpcode() == Opcodes.MONITOREXIT;
  }

  /** Where the instruction may jump; a switch's default comes last. */
  static List<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
    }
    return instruction instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
  }

  /** The values that a switch tests for. */
  static List<Integer> keys(AbstractInsnNode choice) {
    return choice instanceof TableSwitchInsnNode table
        ? IntStream.rangeClosed(table.min, table.max).boxed().toList()
        : ((LookupSwitchInsnNode) choice).keys;
  }

  /** Whether the next instruction may follow this one. */
  static boolean goesOn(AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode
        ? instruction.getOpcode() != Opcodes.GOTO
        : targets(instruction).isEmpty() && !leavesMethod(instruction);
  }

  static boolean leavesMethod(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
  }
}
