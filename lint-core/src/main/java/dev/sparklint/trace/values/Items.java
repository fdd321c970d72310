package dev.sparklint.trace.values;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the arrays and lists that the code writes out. */
public final class Items {
  /**
   * The key of a note on a container whose every change is followed: its items, or null once their
   * order is lost.
   */
  public static final Object IN_ORDER = "in order";

  private record Known(List<Value> items) {}

  private Items() {}

  public static Value note(List<Value> items) {
    return Literal.of(new Known(List.copyOf(items)));
  }

  /** Code out of sight may have changed such a container. */
  public static void admitMore(Instance container, Store store) {
    if (container.peek(IN_ORDER) != null) {
      store.set(container.cell(IN_ORDER), Literal.NULL);
      store.add(
          container.cell(Instance.CONTENTS),
          new Instance(TypeRef.UNKNOWN, new Origin.Untracked(), container.execution(), null));
    }
  }

  /**
   * All that it holds, in order; null unless that was written in one expression and has not
   * changed.
   */
  public static @Nullable List<Value> inOrder(Value container) {
    if (!(container instanceof Instance list)) {
      return null;
    }
    Value note = list.peek(IN_ORDER);
    if (note != null) {
      return Either.refined(note) instanceof Literal one && one.value() instanceof Known known
          ? known.items()
          : null;
    }
    Origin.Call call = list.call();
    Flow flow = call == null ? null : call.known().flow();
    List<Value> items = null;
    if (list.origin() instanceof Origin.Computed array && array.operator() == Operator.ARRAY) {
      items = array.operands();
    } else if (originalOf(list) instanceof Instance original && original != list) {
      items = inOrder(original);
    } else if (call != null && flow != null && flow.returns() == Flow.Returns.HOLDER) {
      boolean varargs =
          call.arguments().size() == 1
              && (call.method().parameters().get(0).endsWith("[]")
                  || call.arguments().get(0).any(each -> each.type().isArray()));
      items = varargs ? inOrder(call.arguments().get(0)) : call.arguments();
    }
    return items == null || hasMoreThan(items, list) ? null : items;
  }

  /** The container of which this one is a view or a copy, or else this one. */
  public static Value originalOf(Value container) {
    Origin.Call call = container instanceof Instance made ? made.call() : null;
    if (call == null || !call.is(Tag.KEEPS_ITEMS) || call.inputs().isEmpty()) {
      return container;
    }
    Flow flow = call.known().flow();
    boolean wraps =
        call.receiver() == null
            || (flow != null
                && flow.returns() == Flow.Returns.WRAPPER
                && !call.arguments().isEmpty());
    return originalOf(wraps ? call.arguments().get(0) : Objects.requireNonNull(call.receiver()));
  }

  private static boolean hasMoreThan(List<Value> items, Instance list) {
    Value contents = list.peek(Instance.CONTENTS);
    return contents != null
        && contents.options().stream()
            .anyMatch(
                held ->
                    !held.any(each -> each.origin() instanceof Origin.Untracked)
                        && items.stream().noneMatch(item -> Either.overlap(item, held)));
  }

  /** The container of which the value is any one element, as in a loop. */
  public static @Nullable Value containerOf(Value element) {
    if (!(element instanceof Instance one)) {
      return null;
    } else if (one.origin() instanceof Origin.Part part) {
      return part.name().equals(Origin.Part.ANY_ITEM)
              || part.name().equals(Origin.Part.GIVEN_TO_CALLBACK)
          ? part.whole()
          : null;
    }
    Origin.Call call = one.call();
    Flow flow = call == null ? null : call.known().flow();
    return call != null
            && flow != null
            && flow.returns() == Flow.Returns.ELEMENT
            && call.arguments().stream().noneMatch(Literal.class::isInstance)
        ? call.receiver()
        : null;
  }

  /** The values that an element takes in turn, where its container is written out. */
  public static @Nullable List<Value> takenBy(Value element) {
    Value container = containerOf(element);
    return container == null ? null : inOrder(container);
  }
}
