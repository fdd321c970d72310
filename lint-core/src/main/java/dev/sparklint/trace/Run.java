package dev.sparklint.trace;

import dev.sparklint.ir.MethodShape;
import dev.sparklint.trace.values.Execution;
import java.util.function.Predicate;

/** One traced execution: who watches it, and how far it may go. */
public final class Run {
  /**
   * How far a run may go.
   *
   * @param depth how many calls deep the trace goes below the last essential method
   * @param detourSteps how many nodes it spends on one such descent
   * @param steps how many nodes it spends in all before it enters no more methods
   */
  public record Budget(int depth, int detourSteps, int steps) {}

  private static final int DEEPEST_STACK = 40;
  private static final int OVERDRAFT = 10;

  /** Below this many conditional calls, little that a detour finds is certain enough to use. */
  private static final int MOST_DOUBTS = 1;

  private final Execution execution;
  private final Observer observer;
  private final Budget budget;
  private final Predicate<MethodShape> essential;
  private boolean summary;
  private int steps;
  private int detourStart;

  public Run(
      Execution execution, Observer observer, Budget budget, Predicate<MethodShape> essential) {
    this.execution = execution;
    this.observer = observer;
    this.budget = budget;
    this.essential = essential;
  }

  public Run(Execution.Kind kind, Observer observer, Budget budget) {
    this(new Execution(kind), observer, budget, method -> false);
  }

  public static Run ofSummary(Observer observer, Budget budget) {
    Run run = new Run(Execution.Kind.TASK, observer, budget);
    run.summary = true;
    return run;
  }

  public Execution execution() {
    return execution;
  }

  public Observer observer() {
    return observer;
  }

  public int steps() {
    return steps;
  }

  public void spend(int count) {
    steps += count;
  }

  /** Whether the run looks at one method, whose helpers get summaries of their own. */
  boolean isSummary() {
    return summary;
  }

  boolean isExhausted() {
    return steps > budget.steps();
  }

  boolean isEssential(MethodShape method) {
    return essential.test(method);
  }

  /** A closure has no summary to take over, so a task enters one well past its budget. */
  boolean mayInvoke(Frame caller) {
    return mayEnter(caller, caller.callDepth() == 0, true)
        || (execution.isTask()
            && steps < budget.steps() * OVERDRAFT
            && caller.depth() < DEEPEST_STACK);
  }

  /** Constructors and closures are short and decide what values are, so they get more room. */
  boolean mayEnter(Frame caller, boolean isEssential, boolean cheap) {
    if (caller.isEntry()) {
      return true;
    }
    if (isExhausted() || caller.depth() >= DEEPEST_STACK) {
      return false;
    }
    if (caller.callDepth() == 0) {
      detourStart = steps;
    }
    int room = cheap ? 2 : 1;
    return isEssential
        || (caller.callDepth()
                < budget.depth()
                    * (execution.isTask() && !summary && caller.guardDepth() == 0 ? 2 : room)
            && steps - detourStart < budget.detourSteps() * room
            && caller.guardDepth() <= MOST_DOUBTS);
  }
}
