package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Recovers loops over the elements of an array or an {@code Iterable}. */
final class LoopPatterns {
  /** Its two methods stand for the steps of a loop over an array or an {@code Iterable}. */
  static final String EACH = "for-each";

  private final Edits edits;
  private final Instructions code;

  LoopPatterns(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void undo(int at) {
    if (edits.is(
        at,
        Opcodes.ASTORE,
        Opcodes.ALOAD,
        Opcodes.ARRAYLENGTH,
        Opcodes.ISTORE,
        Opcodes.ICONST_0,
        Opcodes.ISTORE,
        Opcodes.ILOAD,
        Opcodes.ILOAD,
        Opcodes.IF_ICMPGE,
        Opcodes.ALOAD,
        Opcodes.ILOAD)) {
      loopOverArray(at);
    } else if (code.get(at) instanceof MethodInsnNode call
        && call.name.equals("iterator")
        && call.desc.startsWith("()")
        && !edits.is(at, Opcodes.INVOKESTATIC)) {
      loopOverIterable(at);
    }
  }

  private void loopOverArray(int at) {
    int array = edits.slot(at);
    boolean generated =
        IntStream.of(1, 9).allMatch(i -> edits.slot(at + i) == array)
            && IntStream.of(3, 7).allMatch(i -> edits.slot(at + i) == array + 1)
            && IntStream.of(5, 6, 10).allMatch(i -> edits.slot(at + i) == array + 2);
    int load = code.get(at + 11).getOpcode();
    if (generated
        && load >= Opcodes.IALOAD
        && load <= Opcodes.SALOAD
        && !isReadAgain(array + 2, at + 11)) {
      edits.remove(at + 1, at + 4);
      edits.replace(at + 6, new VarInsnNode(Opcodes.ALOAD, array));
      edits.replace(at + 7, each("hasNext", "Z"));
      edits.replace(
          at + 8, new JumpInsnNode(Opcodes.IFEQ, ((JumpInsnNode) code.get(at + 8)).label));
      edits.remove(at + 10, at + 11);
      edits.replace(
          at + 11,
          each(
              "next",
              load == Opcodes.LALOAD ? "J" : load == Opcodes.DALOAD ? "D" : "Ljava/lang/Object;"));
    }
  }

  private void loopOverIterable(int at) {
    if (edits.is(at + 1, Opcodes.ASTORE, Opcodes.ALOAD)
        && edits.calls(at + 3, "hasNext")
        && edits.is(at + 4, Opcodes.IFEQ, Opcodes.ALOAD)
        && edits.calls(at + 6, "next")
        && !edits.isJumpedTo(at + 1)
        && edits.slot(at + 2) == edits.slot(at + 1)
        && edits.slot(at + 5) == edits.slot(at + 1)
        && !isReadAgain(edits.slot(at + 1), at + 6)) {
      edits.remove(at, at + 1);
      edits.replace(at + 3, each("hasNext", "Z"));
      edits.replace(at + 6, each("next", "Ljava/lang/Object;"));
    }
  }

  private static MethodInsnNode each(String step, String result) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, EACH, step, "(Ljava/lang/Object;)" + result);
  }

  /** Whether any path from a position reads the slot without passing the loop's own steps. */
  private boolean isReadAgain(int slot, int from) {
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(from));
    int head = from - (edits.is(from - 1, Opcodes.ILOAD) ? 5 : 4);
    while (!open.isEmpty()) {
      int at = open.poll();
      boolean uses = edits.slot(at) == slot;
      if (uses && code.get(at).getOpcode() <= Opcodes.ALOAD && (at < head || at > from)) {
        return true;
      } else if (seen.add(at) && !(uses && code.get(at).getOpcode() > Opcodes.ALOAD)) {
        Instructions.targets(code.get(at)).forEach(label -> open.add(code.position(label)));
        if (Instructions.goesOn(code.get(at))) {
          open.add(at + 1);
        }
      }
    }
    return false;
  }
}
