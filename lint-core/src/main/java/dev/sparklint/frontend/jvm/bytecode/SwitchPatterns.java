package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Recovers switches on strings and enums, which javac turns into switches on numbers. */
final class SwitchPatterns {
  private final Edits edits;
  private final Instructions code;
  private final CompiledCode classes;

  SwitchPatterns(Edits edits, CompiledCode classes) {
    this.edits = edits;
    this.code = edits.code;
    this.classes = classes;
  }

  void undo(int at) {
    if (code.get(at) instanceof FieldInsnNode table
        && table.name.startsWith("$SwitchMap$")
        && edits.is(at, Opcodes.GETSTATIC)) {
      switchOnMappedEnum(at, table);
    } else if (edits.is(at, Opcodes.ASTORE, Opcodes.ICONST_M1, Opcodes.ISTORE, Opcodes.ALOAD)
        && edits.calls(at + 4, "hashCode")
        && edits.isSwitch(at + 5)) {
      switchOnString(at);
    } else if (code.get(at) instanceof MethodInsnNode call
        && call.name.equals("ordinal")
        && edits.isSwitch(at + 1)) {
      switchOnOwnEnum(at, call);
    }
  }

  /** A first switch on the hash gives each string a number, and a second runs the cases. */
  private void switchOnString(int at) {
    List<LabelNode> targets = Instructions.targets(code.get(at + 5));
    int second = code.position(targets.get(targets.size() - 1));
    if (second < at
        || !edits.is(second, Opcodes.ILOAD)
        || edits.slot(second) != edits.slot(at + 2)
        || !edits.isSwitch(second + 1)) {
      return;
    }
    Map<Integer, String> names = new HashMap<>();
    for (int i = at + 6; i < second; i++) {
      if (code.get(i) instanceof LdcInsnNode text && edits.calls(i + 1, "equals")) {
        names.put(number(code.get(i + 3)), (String) text.cst);
      }
    }
    edits.remove(at, second + 1);
    edits.replace(second + 1, new NamedSwitch(code.get(second + 1), names, null));
  }

  /** An array in a class of its own gives each constant a number. */
  private void switchOnMappedEnum(int at, FieldInsnNode table) {
    CompiledClass holder = classes.compiled(ScalaNames.className(table.owner));
    MethodNode setUp = holder == null ? null : holder.method(MethodRef.STATIC_INITIALIZER, "()V");
    int end = at + 1;
    while (end < code.size()
        && !(edits.calls(end, "ordinal")
            && edits.is(end + 1, Opcodes.IALOAD)
            && edits.isSwitch(end + 2))) {
      if (code.get(end++) instanceof FieldInsnNode inner && inner.name.startsWith("$SwitchMap$")) {
        return;
      }
    }
    if (setUp == null || end == code.size()) {
      return;
    }
    Instructions filling = new Instructions(setUp.instructions, List.of(), false);
    Map<Integer, String> names = new HashMap<>();
    for (int i = 0; i + 3 < filling.size(); i++) {
      if (filling.get(i) instanceof FieldInsnNode read
          && read.getOpcode() == Opcodes.GETSTATIC
          && read.name.equals(table.name)
          && filling.get(i + 1) instanceof FieldInsnNode constant) {
        names.put(number(filling.get(i + 3)), constant.name);
      }
    }
    edits.remove(at, at + 1);
    edits.remove(end, end + 2);
    edits.replace(
        end + 2, new NamedSwitch(code.get(end + 2), names, ((MethodInsnNode) code.get(end)).owner));
  }

  /** From 21 on, javac needs no array for an enum of the same file. */
  private void switchOnOwnEnum(int at, MethodInsnNode ordinal) {
    CompiledClass type = classes.compiled(ScalaNames.className(ordinal.owner));
    Map<Integer, String> names = new HashMap<>();
    for (FieldNode field : type == null ? List.<FieldNode>of() : type.node.fields) {
      if ((field.access & Opcodes.ACC_ENUM) != 0) {
        names.put(names.size(), field.name);
      }
    }
    if (!edits.isJumpedTo(at + 1)
        && !names.isEmpty()
        && names.keySet().containsAll(Instructions.keys(code.get(at + 1)))) {
      edits.remove(at, at + 1);
      edits.replace(at + 1, new NamedSwitch(code.get(at + 1), names, ordinal.owner));
    }
  }

  private static int number(AbstractInsnNode constant) {
    return constant instanceof IntInsnNode wide
        ? wide.operand
        : constant.getOpcode() - Opcodes.ICONST_0;
  }
}
