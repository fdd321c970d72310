package dev.sparklint.trace;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Traces loops. */
final class Loops {
  /**
   * How many rounds of nested loops over written-out lists are traced one by one, where all such
   * loops are.
   */
  private static final int MOST_ROUNDS = 64;

  private final Tracer tracer;
  private int rounds = 1;
  private final IdentityHashMap<Node, List<Node>> writesInLoop = new IdentityHashMap<>();

  Loops(Tracer tracer) {
    this.tracer = tracer;
  }

  @Nullable Value loop(Node.Loop loop, Frame frame) {
    List<Node> writes = writesInLoop.computeIfAbsent(loop, Loops::writesIn);
    if (loop.condition() instanceof Node.Operation more
        && more.operator() == Operator.HAS_NEXT
        && more.operands().get(0) instanceof Node.ReadLocal source
        && (tracer.semantics() != null || carriesDataset(writes, frame))) {
      Value list = Objects.requireNonNull(tracer.evaluator.evaluate(source, frame));
      List<Turns.Turn> turns = tracer.turns.of(list);
      if (turns != null && (tracer.semantics() == null || isAffordable(turns, frame))) {
        int outer = rounds;
        rounds *= Math.max(1, turns.size());
        Value result = inTurn(loop, list, turns, frame);
        rounds = outer;
        return result;
      }
    }
    Integer trips = frame.run().execution().onExecutor() ? null : Trips.of(loop, writes, frame);
    for (Node write : writes) {
      Cell cell = tracer.fields.cellNamedBy(write, frame);
      if (cell != null) {
        tracer.repetitions.expectChange(cell, frame, write.place());
      }
    }
    Set<Circumstance> circumstances = frame.circumstances;
    boolean outerRepeating = frame.repeating;
    frame.loops++;
    Value result =
        tracer.openLoops.inside(
            Trips.isEndless(loop) ? OpenLoops.Kind.ENDLESS : OpenLoops.Kind.BOUNDED,
            loop.place(),
            trips,
            frame,
            () -> tracer.repetitions.pass(null, frame, first -> pass(loop, first, frame)));
    frame.loops--;
    frame.repeating = outerRepeating;
    frame.circumstances = circumstances;
    return result;
  }

  private boolean isAffordable(List<Turns.Turn> turns, Frame frame) {
    // An earlier record may have filled a list that a task finds empty.
    return frame.run().execution().onExecutor()
        ? !turns.isEmpty() && rounds * turns.size() <= Math.sqrt(MOST_ROUNDS)
        : rounds * turns.size() <= MOST_ROUNDS && !frame.run().isExhausted();
  }

  /** Whether the driver assigns a Dataset to a variable that had a value before the loop. */
  private boolean carriesDataset(List<Node> writes, Frame frame) {
    for (Node write : frame.run().execution().onExecutor() ? List.<Node>of() : writes) {
      Cell cell = tracer.fields.cellNamedBy(write, frame);
      Value before = cell == null ? null : cell.value();
      if (before != null
          && (before.any(each -> isDataset(each.type()))
              || (write instanceof Node.WriteLocal local && isDataset(local.variable().type())))) {
        return true;
      }
    }
    return false;
  }

  private boolean isDataset(TypeRef type) {
    return tracer.knowledge.isDataset(type.name());
  }

  private @Nullable Value inTurn(Node.Loop loop, Value list, List<Turns.Turn> turns, Frame frame) {
    frame.observer().used(list, frame.site(loop.place()));
    frame.loops++;
    Value result = Evaluator.NOTHING;
    for (int i = 0; i < turns.size() && result != null; i++) {
      frame.turn = turns.get(i).element();
      Supplier<@Nullable Value> body = () -> tracer.evaluator.evaluate(loop.body(), frame);
      result =
          turns.get(i).optional()
              ? tracer.control.anyOf(List.of(body, () -> Evaluator.NOTHING))
              : body.get();
    }
    frame.loops--;
    return result == null ? null : Evaluator.NOTHING;
  }

  /** A second pass also shows what the driver repeats. */
  private @Nullable Value next(
      Node.Loop loop, Repetitions.Pass ended, boolean eventful, Frame frame) {
    boolean repeats = eventful && !frame.repeating && !frame.run().isExhausted();
    if (!ended.leavesNews(loop.place()) && !repeats) {
      return Evaluator.NOTHING;
    }
    frame.repeating |= repeats;
    return tracer.repetitions.pass(ended, frame, next -> pass(loop, next, frame));
  }

  private @Nullable Value pass(Node.Loop loop, Repetitions.Pass pass, Frame frame) {
    tracer.openLoops.begin(pass.number(), loop.place(), frame);
    int clock = frame.observer().clock();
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
        () ->
            tracer.evaluator.evaluate(loop.body(), frame) == null
                ? null
                : next(loop, pass, frame.observer().clock() != clock, frame);
    boolean endless = loop.condition() instanceof Node.Constant && Boolean.TRUE.equals(known);
    Value result =
        endless ? body.get() : tracer.control.anyOf(List.of(body, () -> Evaluator.NOTHING));
    if (pass.number() == 1) {
      frame.observer().loopEnded(condition, frame.site(loop.place()));
    }
    return result;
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
