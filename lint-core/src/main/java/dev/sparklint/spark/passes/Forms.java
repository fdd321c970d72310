package dev.sparklint.spark.passes;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Passage;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Numbers values so that two which are surely built alike get the same number. */
final class Forms implements Texts.Source {
  private final IdentityHashMap<Value, Integer> numbers = new IdentityHashMap<>();
  private final Map<Object, Integer> byForm = new HashMap<>();

  int of(Value value) {
    Integer number = numbers.get(value);
    if (number == null) {
      Object form = formOf(value);
      number = byForm.computeIfAbsent(form, key -> byForm.size());
      numbers.put(value, number);
    }
    return number;
  }

  private Object formOf(Value value) {
    if (value instanceof Literal literal) {
      return Optional.ofNullable(literal.value());
    } else if (value instanceof Either) {
      return value;
    }
    Instance made = (Instance) value;
    if (made.uncast() != made) {
      return formOf(made.uncast());
    } else if (made.origin() instanceof Origin.LibraryConstant constant) {
      return constant;
    } else if (made.origin() instanceof Origin.Part item && item.name().matches("\\[\\d+]")) {
      return List.of(item.name(), of(item.whole()));
    } else if (made.origin() instanceof Origin.Computed sum
        && (sum.operator() == Operator.CONCAT || sum.operator() == Operator.ARRAY)) {
      return List.of(sum.operator(), all(sum.operands()));
    }
    Origin.Call call = made.call();
    return call != null && givesTheSameAgain(call)
        ? List.of(call.name(), all(call.inputs()))
        : made;
  }

  private static boolean givesTheSameAgain(Origin.Call call) {
    SparkOperator operator = call.known().operator();
    return call.method().owner().startsWith("org.apache.spark.sql.")
        ? operator == null || !operator.isAction()
        : call.is(Tag.KEEPS_ITEMS)
            || (call.is(Tag.LOOKS_UP)
                && call.arguments().stream().allMatch(Literal.class::isInstance));
  }

  private List<Integer> all(List<Value> values) {
    return values.stream().map(this::of).toList();
  }

  /** The text of a path, with a number for each part that is not known. */
  String path(Value value) {
    return Texts.of(value, this).replaceAll("(?<!:)/+", "/").replaceFirst("(?<=.)/$", "");
  }

  @Override
  public @Nullable Passage textOf(Value value, Texts texts) {
    Origin.Call call = value instanceof Instance made ? made.call() : null;
    if (call != null && call.is(Tag.KEEPS_PATH) && !call.inputs().isEmpty()) {
      return Passage.unplaced(
          call.inputs().stream()
              .map(part -> texts.spell(part).text())
              .collect(Collectors.joining("/")));
    }
    Passage known = value instanceof Instance made ? texts.computed(made) : Passage.HOLE;
    return known.text().contains(Texts.HOLE) ? Passage.unplaced("\0" + of(value) + "\0") : known;
  }
}
