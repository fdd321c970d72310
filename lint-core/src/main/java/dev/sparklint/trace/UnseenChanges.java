package dev.sparklint.trace;

import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Admits changes that a trace does not see being made: by a call that it does not enter, by a
 * library that walks an iterator of the project's, by a function of unknown origin, or through
 * another name for the same object.
 */
final class UnseenChanges {
  /** How many objects, nearest first, a call that is not entered is taken to reach. */
  private static final int MOST_REACHED = 16;

  /** How many of the objects last written to are compared with the next. */
  private static final int MOST_COMPARED = 8;

  private record Written(FieldShape field, Execution execution) {}

  /** The objects in which the trace has set one field. */
  private record Owners(List<Instance> exact, List<Instance> unknown) {}

  private final Tracer tracer;
  private final Map<String, Optional<String>> functionalMethods = new HashMap<>();
  private final Map<Written, Owners> owners = new HashMap<>();
  private final Map<Execution, Map<FieldShape, Cell>> statics = new HashMap<>();

  /** The objects made out of sight in which, or below which, the trace has set a field. */
  private final Set<Instance> touched = new HashSet<>();

  UnseenChanges(Tracer tracer) {
    this.tracer = tracer;
  }

  void wroteStatic(FieldShape field, Cell cell, Frame frame) {
    if (!frame.circumstances.contains(Circumstance.CLASS_SETUP) && !field.is(Trait.FINAL)) {
      statics
          .computeIfAbsent(frame.run().execution(), key -> new LinkedHashMap<>())
          .put(field, cell);
    }
  }

  /** An object that the trace did not see being made may be one that it knows by another name. */
  void wrote(Instance owner, FieldShape field, Frame frame) {
    if (field.is(Trait.FINAL) || frame.run().execution().kind() == Execution.Kind.UNSEEN) {
      return;
    }
    Owners known =
        owners.computeIfAbsent(
            new Written(field, owner.execution()),
            key -> new Owners(new ArrayList<>(), new ArrayList<>()));
    if (!owner.isExact() || owner.isConsumed()) {
      known.unknown().forEach(other -> doubtIfSame(other, owner, field, frame));
    }
    if (!owner.isExact()) {
      known.exact().forEach(other -> doubtIfSame(other, owner, field, frame));
    }
    List<Instance> latest = owner.isExact() ? known.exact() : known.unknown();
    if (!latest.remove(owner) && latest.size() == MOST_COMPARED) {
      latest.remove(0);
    }
    latest.add(owner);
    if (!isMadeInSight(owner) && !touched.contains(owner)) {
      touched.addAll(owner.accessPath());
    }
  }

  private void doubtIfSame(Instance other, Instance written, FieldShape field, Frame frame) {
    Value held = other == written ? null : other.peek(field);
    if (held != null && !isDoubted(held) && mayBe(other, written) && mayBe(written, other)) {
      doubt(other.cell(field), field, frame);
    }
  }

  /** An object that was made in sight turns up elsewhere only once it has been handed out. */
  private boolean mayBe(Instance object, Instance other) {
    boolean given =
        other.origin() instanceof Origin.Parameter || other.origin() instanceof Origin.TaskInput;
    return !tracer.types.cannotBe(object, other.type())
        && (!object.isExact() || (object.isConsumed() && !given));
  }

  /** The call may change the static fields, and all that it can reach from them and its inputs. */
  void skipped(List<Value> inputs, Frame frame) {
    List<Value> roots = new ArrayList<>(inputs);
    statics
        .getOrDefault(frame.run().execution(), Map.of())
        .forEach(
            (field, cell) -> {
              doubt(cell, field, frame);
              roots.add(Objects.requireNonNull(cell.value()));
            });
    doubtReachable(roots, frame);
  }

  /** Code that could not be resolved may do anything with these values, and call the functions. */
  void loseSightOf(List<Value> values, Frame frame, Place place) {
    for (Value value : values) {
      Instance.consume(value);
      for (Instance instance : value.instances()) {
        tracer.fields.forget(instance, false, frame);
        if (instance.origin() instanceof Origin.Closure closure) {
          tracer.control.anyOf(
              List.of(
                  () -> tracer.calls.invoke(closure, List.of(), frame, place),
                  () -> Evaluator.NOTHING));
        }
      }
    }
  }

  /** A function of unknown origin may be any lambda of the project's, and change its arguments. */
  void called(Value receiver, MethodRef method, List<Value> arguments, Frame frame) {
    if (Value.any(arguments, Instance::hasCells)
        && receiver.any(each -> !each.isExact())
        && isFunctional(method)) {
      doubtReachable(arguments, frame);
    }
  }

  private boolean isFunctional(MethodRef method) {
    return functionalMethods
        .computeIfAbsent(method.owner(), this::functionalMethodOf)
        .filter(method.name()::equals)
        .isPresent();
  }

  private Optional<String> functionalMethodOf(String type) {
    ClassShape shape = tracer.program.find(type);
    List<MethodShape> open =
        shape != null && shape.is(Trait.INTERFACE)
            ? tracer.program.abstractMethods(type)
            : List.of();
    return open.size() == 1 ? Optional.of(open.get(0).name()) : Optional.empty();
  }

  /** A library calls {@code next()} and the like on a container of the project's own. */
  void walkedByLibrary(Value value, Frame frame) {
    if (value.any(
        each ->
            each.origin() instanceof Origin.Allocated
                && tracer.knowledge.role(each.type().name()) == TypeFact.Role.CONTAINER)) {
      doubtReachable(List.of(value), frame);
    }
  }

  private void doubtReachable(List<Value> roots, Frame frame) {
    List<Instance> reached = new ArrayList<>(0);
    roots.forEach(root -> reach(root, reached));
    for (int next = 0; next < reached.size(); next++) {
      Instance object = reached.get(next);
      if (object.origin() instanceof Origin.Closure closure) {
        closure.captured().forEach(captured -> reach(captured, reached));
      }
      object.forEachField(
          (field, value) -> {
            reach(value, reached);
            if (!field.is(Trait.FINAL) && !isDoubted(value) && mayBeAssigned(field)) {
              doubt(object.cell(field), field, frame);
            }
          });
      reach(object.peek(Instance.CONTENTS), reached);
    }
  }

  /** An object from out of sight is in doubt already, unless the trace has put something in it. */
  private void reach(@Nullable Value value, List<Instance> reached) {
    if (value == null || value instanceof Literal || reached.size() >= MOST_REACHED) {
      return;
    }
    for (Instance object : value.instances()) {
      boolean known =
          object.origin() instanceof Origin.Closure
              || (object.hasCells()
                  && !object.type().isScalar()
                  && (isMadeInSight(object) || object.call() != null || touched.contains(object)));
      if (known && !reached.contains(object)) {
        reached.add(object);
      }
    }
  }

  private static boolean isMadeInSight(Instance object) {
    return object.execution().kind() != Execution.Kind.UNSEEN
        && (object.isExact() || object.type().isArray());
  }

  /** A capture that is not final is a Scala {@code var}, which no search by name finds. */
  private boolean mayBeAssigned(FieldShape field) {
    return field.is(Trait.CAPTURE)
        || field.is(Trait.REASSIGNED)
        || tracer.lookups.isAssignedElsewhere(field);
  }

  private void doubt(Cell cell, FieldShape field, Frame frame) {
    Value value = cell.value();
    if (value != null && !isDoubted(value)) {
      tracer.store.set(cell, Fields.orMaybeSet(value, field, frame.run().execution()));
    }
  }

  private static boolean isDoubted(Value value) {
    return value.any(each -> each.origin() instanceof Origin.MaybeSet);
  }
}
