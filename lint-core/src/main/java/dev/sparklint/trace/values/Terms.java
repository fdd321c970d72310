package dev.sparklint.trace.values;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Searches all that a value was built from. */
public final class Terms {

  private static final int FEW = 16;

  private Terms() {}

  /** Follows operands, receivers, arguments, contents and set-up calls, but no project's fields. */
  public static @Nullable Value find(List<Value> roots, Predicate<Value> test) {
    return search(roots, test, false, value -> true);
  }

  /** Like {@link #find}, but does not look inside the values that fail {@code enter}. */
  public static @Nullable Value find(
      List<Value> roots, Predicate<Value> test, Predicate<Value> enter) {
    return search(roots, test, false, enter);
  }

  /** Follows also the conditions of choices and the fields of objects made in a task. */
  public static @Nullable Value findInfluence(Value root, Predicate<Value> test) {
    return search(List.of(root), test, true, value -> true);
  }

  /** The same, but not inside the values that fail {@code enter}. */
  public static @Nullable Value findInfluence(
      Value root, Predicate<Value> test, Predicate<Value> enter) {
    return search(List.of(root), test, true, enter);
  }

  public static boolean dependsOnRecord(Value value) {
    return findInfluence(
            value,
            each -> each instanceof Instance input && input.origin() instanceof Origin.TaskInput)
        != null;
  }

  /** Why a part of the value is not known, if that is for a limit of ours. */
  public static @Nullable String cutOffIn(List<Value> roots, Predicate<Value> enter) {
    return search(roots, each -> cutOffOf(each) != null, false, enter) instanceof Instance cut
        ? Objects.requireNonNull(cutOffOf(cut)).get()
        : null;
  }

  private static @Nullable Supplier<String> cutOffOf(Value value) {
    return value instanceof Instance one && one.origin() instanceof Origin.Untracked lost
        ? lost.cutOff()
        : null;
  }

  private static @Nullable Value search(
      List<Value> roots, Predicate<Value> test, boolean influences, Predicate<Value> enter) {
    Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>(8));
    List<Value> open = new ArrayList<>(roots);
    for (int next = 0; next < open.size(); next++) {
      Value value = open.get(next);
      // Most searches end within a few steps, where a repeat costs less than the set.
      if (next >= FEW && !seen.add(value)) {
        continue;
      }
      if (test.test(value)) {
        return value;
      }
      if (value instanceof Either either) {
        open.add(either.whenTrue());
        open.add(either.whenFalse());
        if (influences && either.condition() != null) {
          open.add(either.condition());
        }
      } else if (value instanceof Instance instance && enter.test(instance)) {
        addSources(instance, open);
        if (influences && instance.hasCells() && instance.execution().onExecutor()) {
          instance.forEachField((field, held) -> open.add(held));
        }
      }
    }
    return null;
  }

  private static void addSources(Instance instance, List<Value> open) {
    if (instance.origin() instanceof Origin.Call call) {
      open.addAll(call.inputs());
    } else if (instance.origin() instanceof Origin.Computed computed) {
      open.addAll(computed.operands());
    } else if (instance.origin() instanceof Origin.Part part) {
      open.add(part.whole());
    }
    for (Origin.Call call : instance.calls()) {
      open.addAll(call.arguments());
    }
    Value contents = instance.peek(Instance.CONTENTS);
    if (contents != null) {
      open.add(contents);
    }
  }

  /** The objects and all that they hold, nearest first, as far as {@code enter} lets it look. */
  public static List<Instance> heldBy(List<Value> roots, Predicate<Instance> enter) {
    Set<Instance> held = new LinkedHashSet<>();
    for (Deque<Value> open = new ArrayDeque<>(roots); !open.isEmpty(); ) {
      for (Instance each : open.poll().instances()) {
        if (held.add(each) && enter.test(each)) {
          if (each.origin() instanceof Origin.Closure closure) {
            open.addAll(closure.captured());
          } else if (each.origin() instanceof Origin.Wrapper wrapper) {
            open.addAll(wrapper.parts());
          }
          Optional.ofNullable(each.peek(Instance.CONTENTS)).ifPresent(open::add);
          each.forEachField((field, value) -> open.add(value));
        }
      }
    }
    return List.copyOf(held);
  }
}
