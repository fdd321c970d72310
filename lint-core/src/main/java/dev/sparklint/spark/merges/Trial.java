package dev.sparklint.spark.merges;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call of a function on two unknown values, with nothing left of it afterwards. */
final class Trial implements Observer {
  private static final Run.Budget BUDGET = new Run.Budget(4, 400, 1_000);

  final List<Instance> arguments = new ArrayList<>();

  /** The result as a whole under an empty name, and each of its parts under its own. */
  final Map<String, Value> parts = new LinkedHashMap<>();

  /** Whether it does anything but give one of its arguments. */
  boolean works;

  boolean changesFirst;

  Trial(Tracer tracer, Value function, MethodShape method, Place place) {
    Frame entry = Frame.entry(new Run(Execution.Kind.TASK, this, BUDGET), place);
    for (int i = 0; i < method.arity(); i++) {
      arguments.add(entry.make(TypeRef.UNKNOWN, new Origin.TaskInput(false), null));
    }
    int mark = tracer.store().mark();
    Optional.ofNullable(tracer.call(function, method.ref(), List.copyOf(arguments), entry, place))
        .ifPresent(result -> parts.putAll(partsOf(result)));
    tracer.store().undo(mark);
  }

  static Map<String, Value> partsOf(Value value) {
    Map<String, Value> parts = new LinkedHashMap<>(Map.of("", value));
    if (value instanceof Instance whole) {
      whole.forEachField((field, held) -> parts.put(field.name(), held));
      for (int i = 0; whole.peek(i) != null; i++) {
        parts.put("_" + (i + 1), Objects.requireNonNull(whole.peek(i)));
      }
      if (whole.type().isArray()
          && whole.origin() instanceof Origin.Computed array
          && array.operator() == Operator.ARRAY) {
        for (int i = 0; i < array.operands().size(); i++) {
          parts.put("[" + i + "]", array.operands().get(i));
        }
      }
    }
    return parts;
  }

  /** Whether it gives one argument and never looks at the other. */
  boolean onlyPicks() {
    return !works
        && parts.get("") instanceof Instance result
        && arguments.contains(result.uncast());
  }

  /** Whether it adds something to its first argument. */
  boolean accumulates() {
    return changesFirst
        || parts.values().stream()
            .anyMatch(
                part ->
                    part instanceof Instance sum
                        && isSum(sum)
                        && Terms.find(List.of(sum), each -> each == arguments.get(0)) != null);
  }

  private static boolean isSum(Instance value) {
    return value.isResultOf(Tag.ADDS)
        || (value.origin() instanceof Origin.Computed step
            && (step.operator() == Operator.ADD || step.operator() == Operator.INCREASE));
  }

  @Override
  public void called(Origin.Call call, Value result) {
    works |= !call.is(Tag.CONVERTS_NUMBER);
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    works = true;
    changesFirst |=
        isInFirst(owner)
            && value.any(each -> each.origin() instanceof Origin.Computed)
            && !site.is(Circumstance.CONDITIONAL);
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    works = true;
    changesFirst |= isInFirst(target) && !site.is(Circumstance.CONDITIONAL);
  }

  @Override
  public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
    works = true;
  }

  @Override
  public void tested(Value condition) {
    works = true;
  }

  private boolean isInFirst(@Nullable Instance object) {
    return object != null && !arguments.isEmpty() && object.accessPath().contains(arguments.get(0));
  }
}
