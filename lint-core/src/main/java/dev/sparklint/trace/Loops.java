package dev.sparklint.trace;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Traces loops. */
final class Loops {
  private final Tracer tracer;
  private final IdentityHashMap<Node, List<Node>> writesInLoop = new IdentityHashMap<>();

  Loops(Tracer tracer) {
    this.tracer = tracer;
  }

  /** One pass stands for all; a second shows what the driver repeats. */
  @Nullable Value loop(Node.Loop loop, Frame frame) {
    forgetCounters(loop, frame);
    Set<Circumstance> circumstances = frame.circumstances;
    int before = frame.observer().clock();
    boolean outerRepeating = frame.repeating;
    frame.loops++;
    Value result =
        pass(
            loop,
            frame,
            () -> {
              if (frame.observer().clock() == before
                  || outerRepeating
                  || frame.run().isExhausted()) {
                return Evaluator.NOTHING;
              }
              frame.repeating = true;
              return pass(loop, frame, () -> Evaluator.NOTHING);
            });
    frame.loops--;
    frame.repeating = outerRepeating;
    frame.circumstances = circumstances;
    return result;
  }

  private @Nullable Value pass(Node.Loop loop, Frame frame, Supplier<@Nullable Value> next) {
    Value condition = tracer.evaluator.evaluate(loop.condition(), frame);
    Object known = condition instanceof Literal literal ? literal.value() : null;
    if (condition == null || Boolean.FALSE.equals(known)) {
      return condition;
    }
    if (frame.run().execution().onExecutor()
        && !frame.circumstances.contains(Circumstance.PER_RECORD)
        && Guards.walksPartition(condition)) {
      frame.add(Circumstance.PER_RECORD);
    }
    Supplier<@Nullable Value> body =
        () -> tracer.evaluator.evaluate(loop.body(), frame) == null ? null : next.get();
    boolean endless = loop.condition() instanceof Node.Constant && Boolean.TRUE.equals(known);
    return endless ? body.get() : tracer.control.anyOf(List.of(body, () -> Evaluator.NOTHING));
  }

  /** A variable that the loop assigns does not keep its first constant. */
  private void forgetCounters(Node.Loop loop, Frame frame) {
    for (Node write : writesInLoop.computeIfAbsent(loop, Loops::writesIn)) {
      Cell cell = tracer.fields.cellNamedBy(write, frame);
      Value old = cell == null ? null : cell.value();
      if (cell != null && old instanceof Literal first && first.emptied() == null) {
        TypeRef type =
            first.value() == null
                ? TypeRef.UNKNOWN
                : TypeRef.of(first.value().getClass().getName());
        Value later = frame.untracked(type, write.place());
        tracer.store.set(cell, Either.of(old, later));
      }
    }
  }

  private static List<Node> writesIn(Node loop) {
    List<Node> writes = new ArrayList<>();
    Nodes.visit(
        loop,
        node -> {
          if (node instanceof Node.WriteLocal || node instanceof Node.WriteField) {
            writes.add(node);
          }
        });
    return writes;
  }
}
