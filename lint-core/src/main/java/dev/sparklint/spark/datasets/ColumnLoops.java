package dev.sparklint.spark.datasets;

import dev.sparklint.spark.plan.Plan;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans a loop over a list of names that is written out once for each name. */
final class ColumnLoops {
  private static final int MOST_NAMES = 1_000;

  private final Datasets datasets;
  private final Columns columns;

  ColumnLoops(Datasets datasets, Columns columns) {
    this.datasets = datasets;
    this.columns = columns;
  }

  /**
   * After such a loop, a variable holds the Dataset before it or after one pass. Null for any
   * other.
   */
  @Nullable Plan unrolled(Either either) {
    if (either.condition() != null || !(either.whenTrue() instanceof Instance after)) {
      return null;
    }
    Value before = either.whenFalse();
    Deque<Origin.Call> steps = new ArrayDeque<>();
    for (Value each = after; each != before; each = steps.getFirst().receiver()) {
      Origin.Call step = each instanceof Instance made ? made.call() : null;
      if (step == null
          || step.receiver() == null
          || !datasets.isDataset(step.receiver())
          || step.known().operator() != null) {
        return null;
      }
      steps.addFirst(step);
    }
    List<Value> arguments = steps.stream().flatMap(step -> step.arguments().stream()).toList();
    Value variable =
        Terms.find(
            arguments, value -> Items.takenBy(value) != null, value -> !datasets.isDataset(value));
    List<Value> names = variable == null ? null : Items.takenBy(variable);
    if (variable == null || names == null || names.size() > MOST_NAMES) {
      return null;
    }
    datasets.planOf(after).markUsed();
    Plan plan = datasets.planOf(before);
    for (Value name : names) {
      Columns bound = columns.with(variable, name);
      for (Origin.Call step : steps) {
        plan = new Operators(datasets, bound, step).on(plan, List.of());
      }
    }
    return plan;
  }
}
