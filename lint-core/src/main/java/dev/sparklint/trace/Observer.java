package dev.sparklint.trace;

import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears what traced code does. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** A call that has no body in the project, or that the catalog describes. */
  default void called(Origin.Call call, Value result) {}

  /** {@code owner} is null for a static field. */
  default void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {}

  default void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {}

  /** The contents of a library's object or an array changed. */
  default void changed(Instance target, List<Value> inputs, boolean reset, Site site) {}

  /** The code relies on the value: it is called, taken apart, computed with or handed out. */
  default void used(Value value, Site site) {}

  /** The trace did not enter a call; {@code methods} are those that it may run. */
  default void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {}

  /**
   * A call's result was dropped, or put in a variable that nothing reads.
   *
   * @param since what {@link #clock} said before the call
   */
  default void dropped(Value value, boolean named, int since, Site site) {}

  /** A branch that could go either way depends on the value. */
  default void tested(Value condition) {}

  /** A loop was left because its condition failed. */
  default void loopEnded(Value condition, Site site) {}

  /** Later passes of a loop may see values that the trace has not tried, as it is too long. */
  default void leftLoop(Site site) {}

  /** A use of a map that asks only for one key. */
  default void lookedUp(Value map, String key, Site site) {
    used(map, site);
  }

  /** Counts the events that make a loop worth a second pass. */
  default int clock() {
    return 0;
  }
}
