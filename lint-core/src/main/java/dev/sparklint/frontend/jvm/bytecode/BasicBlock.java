package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.Node;
import dev.sparklint.ir.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A run of instructions that is entered only at its start, and the nodes that it becomes. */
final class BasicBlock {
  /** A way to another block. */
  static final class Edge {
    final BasicBlock target;

    /** The operands that it carries. */
    List<Operand> stack = List.of();

    /** Writes that hand operands over where paths meet. Later uses decide their types. */
    final List<Supplier<Node>> moves = new ArrayList<>();

    /** Whether it is taken by not jumping, as the first arm of an {@code if} is. */
    boolean fallsThrough;

    Edge(BasicBlock target) {
      this.target = target;
    }
  }

  final int start;
  final int end;
  final List<Node> statements = new ArrayList<>();

  /** Test {@code i} chooses exit {@code i}; the last exit is taken if none holds. */
  final List<Node> tests = new ArrayList<>();

  final List<Edge> exits = new ArrayList<>();

  /** For the empty head of a {@code try}: what each exit after the first catches. */
  final List<String> caught = new ArrayList<>();

  final List<Variable> exceptions = new ArrayList<>();
  boolean returns;

  /** For the head of a {@code try}: whether each handler only cleans up and throws again. */
  final List<Boolean> cleansUp = new ArrayList<>();

  /**
   * For the head of a {@code try} or a {@code synchronized}: where the code that it covers ends.
   */
  int coversTo = -1;

  /** The heads whose handlers catch what this block throws, or whose lock it holds. */
  final Set<BasicBlock> coveredBy = new HashSet<>();

  /** Its position in an order in which only the edges that close a loop lead backwards. */
  int order = -1;

  BasicBlock(int start, int end) {
    this.start = start;
    this.end = end;
  }

  boolean isHead() {
    return coversTo >= 0;
  }

  boolean spans(BasicBlock other) {
    return start <= other.start && other.start < coversTo;
  }
}
