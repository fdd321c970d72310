package dev.sparklint.trace;

import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Remembers what entering each method cost. A dear method that many traces call with nothing known
 * about its arguments gives the same nothing each time, so it is entered only a few times.
 */
final class Costs {
  private static final int DEAR_STEPS = 300;
  private static final int BLIND_ENTRIES = 2;

  /** An accessor is always entered. */
  private static final int FREE_STEPS = 30;

  /** What one helper may cost over all the calls in which it did nothing of note. */
  private static final int MOST_IDLE_STEPS = 2_000;

  /** Past this many steps in one method, only a function among its arguments is worth more. */
  private static final int MOST_STEPS = 30_000;

  private static final class Tally {
    int blindEntries;
    long steps;
    long idleSteps;
  }

  private final Map<MethodShape, Tally> onDriver = new HashMap<>();
  private final Map<MethodShape, Tally> onExecutor = new HashMap<>();

  boolean isWorthEntering(MethodShape method, List<Value> inputs, Run run) {
    Tally tally = tallies(run).get(method);
    if (tally == null || Value.any(inputs, Costs::isFunction)) {
      return true;
    }
    return tally.steps < MOST_STEPS
        && (tally.blindEntries < BLIND_ENTRIES || !isBlind(inputs))
        && (tally.idleSteps < MOST_IDLE_STEPS || isNeededForValues(method, inputs, run));
  }

  /** Whether entering a helper can say anything about the values that the trace follows. */
  static boolean mayTell(MethodShape method, List<Value> inputs, Frame frame) {
    if (frame.isEntry() || Value.any(inputs, Costs::isFunction)) {
      return true;
    }
    boolean yieldsObject = !method.returnType().isPrimitive();
    boolean direct = frame.callDepth() == 0;
    if (frame.run().isSummary()) {
      return yieldsObject || !isBlind(inputs) || Value.any(inputs, Costs::isShared);
    } else if (frame.run().execution().isTask()) {
      // What a task does with data alone is left to the summaries.
      return frame.callDepth() <= 1 || !frame.guarded || Value.any(inputs, Costs::isShared);
    } else if (!isBlind(inputs)) {
      // Down a doubtful path, a procedure with many arguments is a computation and no setter.
      return yieldsObject
          || frame.guardDepth() == 0
          || method.arity() <= 1
          || Value.any(inputs, each -> isSparks(each.type()));
    } else if (method.is(Trait.STATIC)) {
      return (direct || !frame.guarded)
          && (yieldsObject || method.arity() == 0 || method.returnType().equals(TypeRef.VOID));
    }
    return direct
        ? yieldsObject || Value.any(inputs, Costs::isGivenObject)
        : yieldsObject && method.arity() == 0 && !frame.guarded;
  }

  /** An entry is fruitful if the observer noted something in it. */
  void entered(MethodShape method, List<Value> inputs, Run run, int steps, boolean fruitful) {
    if (steps > FREE_STEPS) {
      Tally tally = tallies(run).computeIfAbsent(method, key -> new Tally());
      tally.idleSteps += fruitful ? 0 : steps;
      tally.steps += steps > DEAR_STEPS ? steps : 0;
      tally.blindEntries += steps > DEAR_STEPS && isBlind(inputs) ? 1 : 0;
    }
  }

  private Map<MethodShape, Tally> tallies(Run run) {
    return run.execution().onExecutor() ? onExecutor : onDriver;
  }

  /** Whether the call builds an object, leads to Spark, or takes or gives something of Spark's. */
  private static boolean isNeededForValues(MethodShape method, List<Value> inputs, Run run) {
    return run.isEssential(method)
        || (method.name().startsWith("<") && !run.execution().isTask())
        || isSparks(method.returnType())
        || Value.any(inputs, each -> isSparks(each.type()));
  }

  private static boolean isSparks(TypeRef type) {
    return type.name().startsWith("org.apache.spark.");
  }

  /** Whether a task reached the object through a static field or something of the driver's. */
  private static boolean isShared(Instance value) {
    if (value.type().isScalar()) {
      return false;
    }
    for (Instance each : value.accessPath()) {
      if (each.holder() == null || !each.execution().isTask()) {
        return !each.execution().isTask();
      }
    }
    return true;
  }

  private static boolean isBlind(List<Value> inputs) {
    for (Value input : inputs) {
      if (input.text() != null || input.any(Costs::isKnownObject)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isFunction(Instance value) {
    return value.origin() instanceof Origin.Closure;
  }

  private static boolean isGivenObject(Instance value) {
    return value.origin() instanceof Origin.Parameter && !value.type().isScalar();
  }

  private static boolean isKnownObject(Instance value) {
    return !value.type().isScalar() && (value.isExact() || value.call() != null);
  }
}
