package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells which variable a slot holds. javac gives a slot to one variable after another, so there the
 * stores that may reach one load are one variable. scalac's each have a slot of their own.
 */
final class Locals {
  /** The position at which the parameters get their values. */
  static final int ENTRY = -1;

  private final Instructions code;
  private final MethodNode method;
  private final boolean reusesSlots;

  /** For each slot, the variable at each position, with the entry first. */
  private final Map<Integer, int[]> bySlot = new HashMap<>();

  private final List<List<Integer>> sources = new ArrayList<>();
  private int count;

  Locals(Instructions code, MethodNode method, boolean reusesSlots) {
    this.code = code;
    this.method = method;
    this.reusesSlots = reusesSlots;
    if (reusesSlots) {
      findSources();
    }
  }

  private void findSources() {
    for (int i = 0; i <= code.size(); i++) {
      sources.add(new ArrayList<>(1));
    }
    sources.get(0).add(ENTRY);
    for (int i = 0; i < code.size(); i++) {
      for (LabelNode target : Instructions.targets(code.get(i))) {
        sources.get(code.position(target)).add(i);
      }
      if (Instructions.goesOn(code.get(i))) {
        sources.get(i + 1).add(i);
      }
    }
    for (TryCatchBlockNode handler : code.handlers()) {
      IntStream.range(code.position(handler.start), code.position(handler.end))
          .forEach(sources.get(code.position(handler.handler))::add);
    }
  }

  /** A number for the variable that the instruction at a position uses. */
  int at(int slot, int position) {
    return reusesSlots ? bySlot.computeIfAbsent(slot, this::variablesOf)[position + 1] : slot;
  }

  boolean isSetOnce(int slot, int position) {
    int variable = at(slot, position);
    return variable != at(slot, ENTRY)
        && IntStream.range(0, code.size())
            .filter(i -> stores(i, slot) || (code.get(i) instanceof IincInsnNode && loads(i, slot)))
            .allMatch(i -> i == position || at(slot, i) != variable);
  }

  /** What the debug information says of it. */
  List<LocalVariableNode> declarations(int slot, int position) {
    return Stream.ofNullable(method.localVariables)
        .flatMap(List::stream)
        .filter(each -> each.index == slot && (!reusesSlots || declares(each, position)))
        .toList();
  }

  /** A variable's range begins after the store that first sets it. */
  private boolean declares(LocalVariableNode declaration, int position) {
    int start = code.position(declaration.start);
    return (start <= position && position < code.position(declaration.end))
        || (start > 0
            ? stores(start - 1, declaration.index)
                && at(declaration.index, start - 1) == at(declaration.index, position)
            : position == ENTRY);
  }

  /** Walks back from each load to the stores that reach it, and joins the walks that meet. */
  private int[] variablesOf(int slot) {
    int[] joined = IntStream.rangeClosed(0, code.size()).toArray();
    BitSet passed = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    IntStream.range(0, code.size()).filter(i -> loads(i, slot)).forEach(open::add);
    while (!open.isEmpty()) {
      int position = open.poll();
      if (!passed.get(position)) {
        passed.set(position);
        for (int source : sources.get(position)) {
          joined[rootOf(source + 1, joined)] = rootOf(position + 1, joined);
          if (source != ENTRY && !stores(source, slot)) {
            open.add(source);
          }
        }
      }
    }
    int first = count;
    count += joined.length;
    return IntStream.range(0, joined.length).map(i -> first + rootOf(i, joined)).toArray();
  }

  private static int rootOf(int index, int[] joined) {
    int root = index;
    while (joined[root] != root) {
      joined[root] = joined[joined[root]];
      root = joined[root];
    }
    return root;
  }

  private boolean loads(int position, int slot) {
    AbstractInsnNode instruction = code.get(position);
    return (instruction instanceof VarInsnNode use
            && use.var == slot
            && use.getOpcode() <= Opcodes.ALOAD)
        || (instruction instanceof IincInsnNode step && step.var == slot);
  }

  private boolean stores(int position, int slot) {
    return code.get(position) instanceof VarInsnNode use
        && use.var == slot
        && use.getOpcode() > Opcodes.ALOAD;
  }
}
