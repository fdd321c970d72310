package dev.sparklint.spark.resources;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Routine;
import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one task does with one object that can be closed, or that holds writes back. */
final class Life {
  /** {@code field} is what is read, where the object is the project's own. */
  record Use(Step step, Site site, @Nullable FieldShape field) {}

  /**
   * @param what the call, for messages
   * @param sure false if a condition decides both which object is at hand and whether it is closed
   */
  record Close(String what, Site site, boolean sure) {}

  final Instance object;
  final List<Use> uses = new ArrayList<>(0);
  final List<Close> closes = new ArrayList<>(0);

  /** The fields that the project's own {@code close()} changes. */
  final Set<FieldShape> spoiled = new HashSet<>(0);

  /** The close on this path. */
  final Cell closed = Cell.ofNote();

  /** The call that made it hold writes back, where it does not from the start. */
  Origin.@Nullable Call begun;

  final List<Origin.Call> fills = new ArrayList<>(0);
  final List<Site> finishes = new ArrayList<>(0);

  /** Set on the paths where something was written since it was last finished. */
  final Cell pending = Cell.ofNote();

  /** Whether code out of sight, or a later task, may get at it. */
  boolean escaped;

  Life(Instance object) {
    this.object = object;
  }

  /** Whether a close makes that use go wrong. */
  boolean spoils(Use use) {
    return use.field() == null || spoiled.contains(use.field());
  }

  /** The close that has happened on every path on which there is an object. */
  @Nullable Close sureClose() {
    Value state = Either.refined(Objects.requireNonNull(closed.value()));
    boolean sure =
        !(state instanceof Either either)
            || either.options().stream().noneMatch(Value::isNull)
            || asksForNull(either.condition());
    return sure ? Cell.notes(state, Close.class).stream().findFirst().orElse(null) : null;
  }

  private boolean asksForNull(@Nullable Value condition) {
    return condition instanceof Instance test
        && test.origin() instanceof Origin.Computed made
        && (made.operator() == Operator.NOT
            ? asksForNull(made.operands().get(0))
            : made.operator() == Operator.EQUAL
                && made.operands().get(1).isNull()
                && Either.includes(made.operands().get(0), object));
  }

  /** A method that closes the object and then puts another in its field only reconnects. */
  void replacedIn(FieldShape field, Routine method) {
    Instance.Holder holder = object.holder();
    if (holder != null && holder.field() == field) {
      closes.removeIf(
          close ->
              close.site().is(Circumstance.CONDITIONAL)
                  && close.site().stack().stream().anyMatch(call -> call.routine().equals(method)));
    }
  }
}
