package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Replaces the runs of instructions that javac makes of one construct with what the source means.
 * Labels and line marks stay, and the method itself is not changed.
 */
final class JavaPatterns {
  static final String ASSERTIONS_OFF = "$assertionsDisabled";

  private final CompiledCode classes;
  private final Edits edits;
  private final Instructions code;

  private JavaPatterns(MethodNode method, CompiledCode classes) {
    this.classes = classes;
    this.edits = new Edits(method);
    this.code = edits.code;
  }

  static Instructions undone(MethodNode method, CompiledCode classes) {
    JavaPatterns patterns = new JavaPatterns(method, classes);
    Edits edits = patterns.edits;
    List<IntConsumer> kinds =
        List.of(
            patterns::undo,
            new SwitchPatterns(edits, classes)::undo,
            new LoopPatterns(edits)::undo);
    for (int i = 0; i < edits.code.size(); i++) {
      for (IntConsumer kind : kinds) {
        if (!edits.isEdited(i)) {
          kind.accept(i);
        }
      }
    }
    List<AbstractInsnNode> all = new ArrayList<>();
    method.instructions.forEach(each -> all.addAll(edits.inPlaceOf(each)));
    return new Instructions(
        all,
        method.tryCatchBlocks.stream().filter(each -> !patterns.guardsRecordPattern(each)).toList(),
        false);
  }

  private void undo(int at) {
    if (code.get(at) instanceof FieldInsnNode field && field.name.equals(ASSERTIONS_OFF)) {
      edits.replace(
          at, new InsnNode(edits.is(at, Opcodes.GETSTATIC) ? Opcodes.ICONST_1 : Opcodes.POP));
    } else if (edits.is(at, Opcodes.DUP)
        && edits.calls(at + 1, "requireNonNull|getClass")
        && edits.is(at + 2, Opcodes.POP)) {
      // The check of a method reference's target, or of an outer instance.
      edits.remove(at, at + 3);
    } else if (code.get(at) instanceof MethodInsnNode call
        && call.name.startsWith("access$")
        && edits.is(at, Opcodes.INVOKESTATIC)) {
      inlineAccessor(at, call);
    }
  }

  /** Before Java 11, a private member of a nested class is used through a static method. */
  private void inlineAccessor(int at, MethodInsnNode call) {
    CompiledClass owner = classes.compiled(ScalaNames.className(call.owner));
    MethodNode accessor = owner == null ? null : owner.method(call.name, call.desc);
    if (accessor == null || (accessor.access & Opcodes.ACC_SYNTHETIC) == 0) {
      return;
    }
    List<AbstractInsnNode> steps =
        Stream.of(accessor.instructions.toArray()).filter(each -> each.getOpcode() >= 0).toList();
    int arity = Type.getArgumentCount(call.desc);
    List<AbstractInsnNode> work =
        steps.subList(Math.min(arity, steps.size() - 1), steps.size() - 1);
    if (steps.stream().takeWhile(VarInsnNode.class::isInstance).count() == arity
        && work.stream()
            .noneMatch(
                each ->
                    each instanceof VarInsnNode
                        || !Instructions.goesOn(each)
                        || each instanceof JumpInsnNode)) {
      edits.replace(at, work.toArray(AbstractInsnNode[]::new));
    }
  }

  /** It only wraps what an accessor throws, and may stand anywhere in the method. */
  private boolean guardsRecordPattern(TryCatchBlockNode handler) {
    int next = code.position(handler.handler) + 1;
    return edits.is(next, Opcodes.NEW)
        && ((TypeInsnNode) code.get(next)).desc.equals("java/lang/MatchException");
  }
}
