package dev.sparklint.trace;

import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the elements of a list through which a Dataset is passed in turn, such as the steps of a
 * pipeline. One pass cannot stand for those, as each works on what the one before has made.
 */
final class Turns {

  /** {@code optional} if only some paths have put it in the list. */
  record Turn(Value element, boolean optional) {}

  private final Tracer tracer;

  Turns(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Null unless the list was written out, or was made and filled in sight. */
  @Nullable List<Turn> of(Value container) {
    List<Value> written = Items.inOrder(container);
    return written != null
        ? written.stream().map(item -> new Turn(item, false)).toList()
        : added(Items.originalOf(container));
  }

  /** Only the project's own objects, since an equal string that is added twice is kept once. */
  private @Nullable List<Turn> added(Value container) {
    Value contents =
        container instanceof Instance list
                && list.isExact()
                && list.calls().isEmpty()
                && tracer.program.isSubtype(list.type().name(), "java.util.List")
            ? list.peek(Instance.CONTENTS)
            : null;
    if (contents == null || !contents.options().stream().allMatch(Turns::isOwnObject)) {
      return null;
    }
    return contents.options().stream()
        .map(item -> new Turn(item, isOptional(item, contents)))
        .toList();
  }

  private static boolean isOwnObject(Value item) {
    return item.any(
        each -> each.isExact() && each.call() == null && each.peek(Instance.MAYBE_REMOVED) == null);
  }

  private static boolean isOptional(Value item, Value contents) {
    return Terms.find(
            List.of(contents),
            part ->
                part instanceof Either choice
                    && choice.condition() != null
                    && Either.includes(choice.whenTrue(), item)
                        != Either.includes(choice.whenFalse(), item),
            any -> false)
        != null;
  }
}
