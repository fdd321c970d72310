package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins the jumps of {@code &&}, {@code ||} and a pattern's tests into one condition again. */
final class Conditions {
  private final Map<BasicBlock, Integer> entries = new HashMap<>();

  private Conditions() {}

  /** The blocks that are left, in order. */
  static List<BasicBlock> join(List<BasicBlock> blocks) {
    Conditions conditions = new Conditions();
    blocks.forEach(
        block ->
            block.exits.forEach(edge -> conditions.entries.merge(edge.target, 1, Integer::sum)));
    for (int i = blocks.size() - 1; i >= 0; i--) {
      BasicBlock block = blocks.get(i);
      boolean joined = block.tests.size() == 1;
      while (joined) {
        joined = conditions.absorb(block, 0) || conditions.absorb(block, 1);
      }
    }
    return FlowGraph.ordered(blocks.get(0));
  }

  /** Takes in the test behind one exit, if that test shares the other exit. */
  private boolean absorb(BasicBlock first, int side) {
    BasicBlock second = first.exits.get(side).target;
    BasicBlock.Edge shared = first.exits.get(1 - side);
    if (entries.getOrDefault(second, 0) != 1
        || second.tests.size() != 1
        || !second.coveredBy.equals(first.coveredBy)
        || !shared.moves.isEmpty()
        || !second.statements.stream().allMatch(Node.WriteLocal.class::isInstance)) {
      return false;
    }
    int onward = second.exits.get(0).target == shared.target ? 1 : 0;
    if (second.exits.get(1 - onward).target != shared.target) {
      return false;
    }
    Node left = taking(first, side);
    Node right = after(second.statements, taking(second, onward));
    Place place = left.place();
    first.tests.set(0, new Node.Branch(left, right, new Node.Constant(false, place), place));
    first.exits.set(0, second.exits.get(onward));
    first.exits.set(1, shared);
    entries.merge(shared.target, -1, Integer::sum);
    return true;
  }

  /** The condition under which a block with one test takes the exit. */
  static Node taking(BasicBlock block, int exit) {
    return exit == 0 ? block.tests.get(0) : not(block.tests.get(0));
  }

  /** The same, with {@code a || b} for the negation of {@code !a && !b}. */
  static Node asWritten(BasicBlock block, int exit) {
    return spelled(taking(block, exit));
  }

  private static Node spelled(Node test) {
    boolean negated =
        test instanceof Node.Operation negation && negation.operator() == Operator.NOT;
    if (!((negated ? not(test) : test) instanceof Node.Branch both
        && both.whenFalse() instanceof Node.Constant no
        && Boolean.FALSE.equals(no.value()))) {
      return test;
    }
    return negated
        ? new Node.Branch(
            spelled(not(both.condition())),
            new Node.Constant(true, no.place()),
            spelled(not(both.whenTrue())),
            both.place())
        : new Node.Branch(spelled(both.condition()), spelled(both.whenTrue()), no, both.place());
  }

  static Node not(Node test) {
    return test instanceof Node.Operation negation && negation.operator() == Operator.NOT
        ? negation.operands().get(0)
        : Nodes.not(test);
  }

  static Node after(List<Node> statements, Node value) {
    return statements.isEmpty()
        ? value
        : Nodes.sequence(
            Stream.concat(statements.stream(), Stream.of(value)).toList(), value.place());
  }
}
