package dev.sparklint.spark.effects;

import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a task does.
 *
 * @param what the call or field, for messages
 * @param detail a noun phrase that says what kind of thing it is; for a change of a map, the key if
 *     it is known
 * @param target what is changed or read: a {@link SharedState}, a {@link Owner.Captured} or a field
 * @param mild for a write or an accumulator's update, that it looks idempotent; for a static's
 *     read, that it has a default; for a change, that it only sets something up
 */
public record Effect(
    Kind kind, String what, String detail, Site site, @Nullable Object target, boolean mild) {
  /** The kinds of effect. */
  public enum Kind {
    DRIVER_API,
    EMPTIED_READ,
    EXTERNAL_WRITE,
    OPEN,
    LOCAL_RESOURCE,
    ACCUMULATE,
    ACCUMULATOR_READ,
    BROADCAST_CHANGE,
    CAPTURED_CHANGE,
    STATIC_CHANGE,
    STATIC_READ,
    UNSAFE_STATIC_USE
  }

  Effect calledFrom(Site call) {
    return new Effect(kind, what, detail, site.calledFrom(call), target, mild);
  }

  /** Where the task's own function does it, or makes the call that leads to it. */
  public Place placeInFunction() {
    List<Site> stack = site.stack();
    int last = 0;
    while (last + 1 < stack.size()
        && stack.get(last).body().isClosure()
        && stack.get(last + 1).body().isClosure()) {
      last++;
    }
    return stack.get(last).place();
  }

  /** How many helpers on the way reach it only under a condition that could not be decided. */
  public int guardDepth() {
    return site.guardDepth();
  }
}
