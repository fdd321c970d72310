package dev.sparklint.trace;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps of the tracer from which {@link Semantics} are built. */
public final class Primitives {
  /** What a function gives that ends without a value. */
  public static final Value NOTHING = Evaluator.NOTHING;

  private static final Run.Budget LOADING = new Run.Budget(4, 600, 30_000);

  private final Tracer tracer;

  public Primitives(Tracer tracer) {
    this.tracer = tracer;
  }

  public @Nullable Value callLibrary(
      MethodRef method,
      @Nullable Value receiver,
      List<Value> arguments,
      TypeRef type,
      Frame frame,
      Place place) {
    return tracer.library.call(method, receiver, arguments, type, frame, place);
  }

  /** The driver enters an {@code essential} function whatever its budget for helpers. */
  public @Nullable Value invoke(
      Instance function, List<Value> arguments, boolean essential, Frame frame, Place place) {
    return tracer.calls.invoke(function, arguments, essential, frame, place);
  }

  public @Nullable Value anyOf(List<Supplier<@Nullable Value>> alternatives) {
    return tracer.control.anyOf(alternatives);
  }

  public Value operate(
      Operator operator, List<Value> operands, TypeRef type, Frame frame, Place place) {
    return tracer.operations.apply(
        new Node.Operation(operator, List.of(), type, place), operands, frame);
  }

  public Value elementOf(Value container, Frame frame, Place place) {
    TypeRef type =
        container instanceof Instance array && array.type().isArray()
            ? array.type().argument(0)
            : TypeRef.UNKNOWN;
    return tracer.containers.element(
        container, type, new Origin.Part(container, Origin.Part.ANY_ITEM), frame, place);
  }

  /**
   * {@code inputs} are all that the change is given, {@code stored} those that the container keeps.
   */
  public void change(
      Value container,
      List<Value> stored,
      boolean reset,
      List<Value> inputs,
      Frame frame,
      Place place) {
    tracer.containers.change(container, stored, reset, inputs, frame.site(place), frame);
  }

  /** Call before the change: the value takes the place of what was at the key. */
  public void replace(Value container, Value key, Value value) {
    tracer.containers.replace(container, key, value);
  }

  /** The code has reached the item through its container. */
  public void hold(Value item, Instance container) {
    Fields.hold(item, container, null);
  }

  /** Any of what it holds may be gone. */
  public void removeFrom(Value container) {
    tracer.containers.remove(container);
  }

  /** The field has to have a value. */
  public Value read(Instance owner, FieldShape field, Frame frame, Place place) {
    return tracer.fields.read(owner, field, frame.site(place), frame);
  }

  /** Only a {@code sure} write replaces the old value. */
  public void write(
      Instance owner, FieldShape field, Value value, boolean sure, Frame frame, Place place) {
    Instance.consume(value);
    Cell cell = owner.cell(field);
    tracer.store.set(
        cell, sure ? value : Objects.requireNonNull(Either.ofNullable(null, cell.value(), value)));
    frame.observer().wrote(owner, field, value, frame.site(place));
  }

  /**
   * Runs a module's top level, whose writes stay on every path. Without an observer, the driver
   * does.
   */
  public void load(Instance top, @Nullable Observer onExecutor) {
    Run run =
        onExecutor == null
            ? new Run(Execution.Kind.DRIVER, tracer.driver, LOADING)
            : new Run(Execution.Kind.EXECUTOR_SETUP, onExecutor, LOADING);
    Place place = Objects.requireNonNull(top.place());
    int mark = tracer.store.mark();
    tracer.store.<@Nullable Value>apart(
        () ->
            invoke(top, List.of(), true, Frame.entry(run, place, Circumstance.CLASS_SETUP), place));
    tracer.store.commit(mark);
  }

  /** The call with only those of its effects that go wrong on an executor; null if it has none. */
  public static Origin.@Nullable Call machineBound(Origin.Call call) {
    return Statics.machineBound(call);
  }
}
