package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.Flow;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.List;

/** Says which of the values that a variable may hold are real alternatives. */
public final class Options {
  private Options() {}

  /**
   * Without null, and without the unknown element of a container whose elements are all among them.
   */
  public static List<Value> of(Either either) {
    List<Value> options =
        either.options().stream()
            .filter(option -> !option.isNull() && !standsForOthers(option, either))
            .toList();
    return options.isEmpty() ? either.options() : options;
  }

  private static boolean standsForOthers(Value option, Either either) {
    Value container = Items.containerOf(option);
    Origin.Call call = option instanceof Instance taken ? taken.call() : null;
    if (container == null
        && call != null
        && call.known().flow() != null
        && call.known().flow().returns() == Flow.Returns.ELEMENT) {
      container = call.receiver();
    }
    if (!(container instanceof Instance holder) || holder.origin() instanceof Origin.Untracked) {
      return false;
    }
    Value contents = holder.peek(Instance.CONTENTS);
    boolean filledInSight =
        holder.isExact()
            || holder.origin() instanceof Origin.Computed
            || (holder.call() != null && holder.call().known().flow() != null);
    return filledInSight
        && contents != null
        && contents.instances().stream()
            .anyMatch(each -> each != option && Either.includes(either, each));
  }

  /** Whether a test chooses between them, as opposed to the passes of a loop. */
  static boolean areBranches(Either either) {
    return !either.any(each -> each.origin() instanceof Origin.Untracked)
        && Terms.find(
                List.of(either),
                each -> each instanceof Either inner && inner.condition() == null,
                any -> false)
            == null;
  }
}
