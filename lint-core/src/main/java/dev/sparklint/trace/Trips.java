package dev.sparklint.trace;

import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.Variable;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a loop's code shows of the number of its rounds. */
final class Trips {
  private Trips() {}

  /**
   * Null unless it walks a list that is written out, counts between two known numbers, or retries.
   */
  static @Nullable Integer of(Node.Loop loop, List<Node> writes, Frame frame) {
    if (retries(loop)) {
      return 1;
    }
    if (!(loop.condition() instanceof Node.Operation test)
        || !(test.operands().get(0) instanceof Node.ReadLocal subject)
        || Nodes.any(
            loop.body(), node -> node instanceof Node.Jump jump && jump.target() != null)) {
      return null;
    }
    Value start = frame.local(subject.variable()).value();
    if (start == null || test.operator() == Operator.HAS_NEXT) {
      return start == null ? null : over(start);
    } else if (test.operator() != Operator.LESS && test.operator() != Operator.LESS_OR_EQUAL) {
      return null;
    }
    Long first = start.number();
    Long bound = numberOf(test.operands().get(1), writes, frame);
    List<Node> steps = writesTo(subject.variable(), writes);
    if (first == null
        || bound == null
        || steps.size() != 1
        || !endsWithIncrement(loop.body(), steps.get(0))) {
      return null;
    }
    return between(first, bound, test.operator() == Operator.LESS_OR_EQUAL);
  }

  private static int between(long first, long last, boolean inclusive) {
    return (int) Math.max(0, (double) last - first + (inclusive ? 1 : 0));
  }

  /** The same for a walk over a container. */
  static @Nullable Integer over(Value container) {
    List<Value> items = Items.inOrder(container);
    if (items != null) {
      return container.any(each -> each.type().arguments().size() > 1) ? null : items.size();
    }
    Origin.Call range = container instanceof Instance made ? made.call() : null;
    if (range != null && (range.is(Tag.RANGE_UNTIL) || range.is(Tag.RANGE_THROUGH))) {
      List<Long> ends =
          range.inputs().stream().map(Value::number).filter(Objects::nonNull).toList();
      return ends.size() == 2 && range.arguments().size() <= 2
          ? between(ends.get(0), ends.get(1), range.is(Tag.RANGE_THROUGH))
          : null;
    }
    // The one object that was seen going in may be the only one, so nothing is sure to repeat.
    return Items.originalOf(container) instanceof Instance list
            && list.isExact()
            && list.peek(Instance.CONTENTS) instanceof Instance only
            && only.call() != null
            && !only.type().isScalar()
        ? 1
        : null;
  }

  /** Whether only something outside the loop's own variables can end it, such as a flag. */
  static boolean isEndless(Node.Loop loop) {
    Node test =
        loop.condition() instanceof Node.Operation not && not.operator() == Operator.NOT
            ? not.operands().get(0)
            : loop.condition();
    Node asked =
        test instanceof Node.Call call
                && call.arguments().isEmpty()
                && call.method().owner().startsWith("java.util.concurrent.atomic.")
            ? call.receiver()
            : test;
    return asked instanceof Node.Constant
        || asked instanceof Node.ReadField
        || (test instanceof Node.Call call && call.method().owner().equals(Thread.class.getName()));
  }

  private static @Nullable Long numberOf(Node bound, List<Node> writes, Frame frame) {
    Value value =
        bound instanceof Node.Constant constant
            ? Literal.of(constant.value())
            : bound instanceof Node.ReadLocal read && writesTo(read.variable(), writes).isEmpty()
                ? frame.local(read.variable()).value()
                : null;
    return value == null ? null : value.number();
  }

  private static List<Node> writesTo(Variable variable, List<Node> writes) {
    return writes.stream()
        .filter(node -> node instanceof Node.WriteLocal write && write.variable() == variable)
        .toList();
  }

  @SuppressWarnings("ReferenceEquality") // Equal nodes at two places are two steps.
  private static boolean endsWithIncrement(Node code, Node step) {
    if (code instanceof Node.Block block) {
      return !block.nodes().isEmpty()
          && endsWithIncrement(block.nodes().get(block.nodes().size() - 1), step);
    } else if (code instanceof Node.Discard dropped) {
      return endsWithIncrement(dropped.value(), step);
    }
    return code == step
        && step instanceof Node.WriteLocal write
        && write.value() instanceof Node.Operation next
        && next.operator() == Operator.INCREASE
        && next.operands().size() == 1;
  }

  /**
   * Whether a {@code try} in it sets what its condition asks, so that it goes on only after a
   * failure.
   */
  private static boolean retries(Node.Loop loop) {
    return Nodes.any(
        loop.body(),
        node ->
            node instanceof Node.Try attempt
                && !attempt.handlers().isEmpty()
                && Nodes.any(
                    attempt.body(),
                    inner ->
                        inner instanceof Node.WriteLocal write
                            && !(write.value() instanceof Node.Operation)
                            && Nodes.any(
                                loop.condition(),
                                asked ->
                                    asked instanceof Node.ReadLocal read
                                        && read.variable() == write.variable())));
  }
}
