package dev.sparklint.frontend.jvm.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Looks at a method's instructions by position, and notes what is to stand in place of some. */
final class Edits {
  final Instructions code;
  private final Map<AbstractInsnNode, List<AbstractInsnNode>> replaced = new HashMap<>();
  private final Set<Integer> jumpedTo = new HashSet<>();

  Edits(MethodNode method) {
    this.code = new Instructions(method.instructions, method.tryCatchBlocks, false);
    for (int i = 0; i < code.size(); i++) {
      Instructions.targets(code.get(i)).forEach(label -> jumpedTo.add(code.position(label)));
    }
  }

  boolean isJumpedTo(int at) {
    return jumpedTo.contains(at);
  }

  boolean isEdited(int at) {
    return replaced.containsKey(code.get(at));
  }

  List<AbstractInsnNode> inPlaceOf(AbstractInsnNode instruction) {
    return replaced.getOrDefault(instruction, List.of(instruction));
  }

  boolean is(int at, int... opcodes) {
    return at + opcodes.length <= code.size()
        && IntStream.range(0, opcodes.length)
            .allMatch(i -> code.get(at + i).getOpcode() == opcodes[i]);
  }

  boolean isSwitch(int at) {
    return is(at, Opcodes.TABLESWITCH) || is(at, Opcodes.LOOKUPSWITCH);
  }

  boolean calls(int at, String names) {
    return at < code.size()
        && code.get(at) instanceof MethodInsnNode call
        && call.name.matches(names)
        && (call.owner.startsWith("java/") || call.name.equals("ordinal"));
  }

  int slot(int at) {
    return code.get(at) instanceof VarInsnNode use ? use.var : -1;
  }

  void replace(int at, AbstractInsnNode... instead) {
    replaced.put(code.get(at), List.of(instead));
  }

  void remove(int from, int to) {
    IntStream.range(from, to).forEach(at -> replaced.put(code.get(at), List.of()));
  }
}
