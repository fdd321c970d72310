package dev.sparklint.trace;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Trait;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Static fields. The driver and the executors each have their own, set up by the initializers. */
final class Statics {
  private static final Run.Budget INITIALIZER = new Run.Budget(3, 400, 5_000);

  private static final Set<LibraryEffect.Kind> MACHINE_BOUND =
      Set.of(LibraryEffect.Kind.PATH, LibraryEffect.Kind.ADDRESS, LibraryEffect.Kind.DRIVER_API);

  /** The static state of one JVM. */
  private static final class Jvm {
    final Map<FieldShape, Cell> cells = new HashMap<>();
    final Set<String> started = new HashSet<>();
    final Set<String> running = new HashSet<>();
    final Set<FieldShape> settled = new HashSet<>();
  }

  private final Tracer tracer;
  private final Jvm driver = new Jvm();
  private final Jvm executor = new Jvm();

  /**
   * By class, what its initializer does that goes wrong on an executor, for each task that needs
   * it.
   */
  private final Map<String, List<Origin.Call>> setupCalls = new HashMap<>();

  Statics(Tracer tracer) {
    this.tracer = tracer;
  }

  Value read(Node.ReadField node, Frame frame) {
    FieldShape field = tracer.program.field(node.owner(), node.name());
    if (field == null || field.place() == null) {
      return frame.make(
          node.type(), new Origin.LibraryConstant(node.owner(), node.name()), node.place());
    }
    Cell cell = cell(field, frame.run().execution().onExecutor());
    tracer.store.journal().read(null, cell);
    Value value = Objects.requireNonNull(cell.value());
    Fields.hold(value, null, field);
    Site site = frame.site(node.place());
    frame.observer().read(null, field, value, site);
    for (Origin.Call call :
        frame.run().execution().isTask()
            ? setupCalls.getOrDefault(field.owner(), List.of())
            : List.<Origin.Call>of()) {
      frame
          .observer()
          .called(
              new Origin.Call(
                  call.method(),
                  call.receiver(),
                  call.arguments(),
                  call.known(),
                  call.site().calledFrom(site)),
              value);
    }
    return value;
  }

  void write(Node.WriteField node, Value value, Frame frame) {
    FieldShape field = tracer.program.field(node.owner(), node.name());
    if (field != null && field.place() != null) {
      Cell cell = cell(field, frame.run().execution().onExecutor());
      tracer.store.set(cell, tracer.types.narrow(value, field.type()));
      tracer.unseenChanges.wroteStatic(field, cell, frame);
      frame.observer().wrote(null, field, value, frame.site(node.place()));
    }
  }

  Cell cell(FieldShape field, boolean onExecutor) {
    // Enum constants are compared by identity, so both sides share one set of them.
    ClassShape owner = tracer.program.find(field.owner());
    boolean separate =
        onExecutor && !(owner != null && owner.is(Trait.ENUM) && field.is(Trait.FINAL));
    Jvm jvm = separate ? executor : driver;
    Cell cell = jvm.cells.get(field);
    if (cell == null) {
      cell = Cell.ofVariable(Execution.NONE);
      cell.initialize(Literal.defaultOf(field.type()));
      jvm.cells.put(field, cell);
    }
    initialize(field.owner(), separate);
    if (!jvm.running.contains(field.owner()) && jvm.settled.add(field)) {
      Value value = Objects.requireNonNull(cell.value());
      MethodShape initializer =
          owner == null ? null : owner.method(MethodRef.STATIC_INITIALIZER, 0);
      boolean unread =
          (field.is(Trait.FINAL) || (initializer != null && initializer.body() == null))
              && value.equals(Literal.defaultOf(field.type()));
      if (unread || tracer.lookups.isSetElsewhere(field)) {
        cell.initialize(
            Fields.orMaybeSet(
                value,
                field,
                new Execution(separate ? Execution.Kind.EXECUTOR_SETUP : Execution.Kind.UNSEEN)));
      }
    }
    return cell;
  }

  private Observer setupWatcher(String type) {
    return new Observer() {
      @Override
      public void called(Origin.Call call, Value result) {
        Stream.ofNullable(machineBound(call))
            .forEach(
                bound -> setupCalls.computeIfAbsent(type, key -> new ArrayList<>()).add(bound));
      }
    };
  }

  static Origin.@Nullable Call machineBound(Origin.Call call) {
    List<LibraryEffect> local =
        call.known().effects().stream()
            .filter(effect -> MACHINE_BOUND.contains(effect.kind()))
            .toList();
    return local.isEmpty()
        ? null
        : new Origin.Call(
            call.method(),
            call.receiver(),
            call.arguments(),
            new Knowledge.OfCall(null, null, local, call.known().tags()),
            call.site());
  }

  /** Runs the class's static initializer once in that JVM. */
  void initialize(String type, boolean onExecutor) {
    Jvm jvm = onExecutor ? executor : driver;
    if (!jvm.started.add(type)) {
      return;
    }
    ClassShape shape = tracer.program.find(type);
    MethodShape initializer = shape == null ? null : shape.method(MethodRef.STATIC_INITIALIZER, 0);
    Body body = initializer == null ? null : initializer.body();
    if (body != null) {
      Run run =
          onExecutor
              ? new Run(Execution.Kind.EXECUTOR_SETUP, setupWatcher(type), INITIALIZER)
              : new Run(Execution.Kind.DRIVER, tracer.driver, INITIALIZER);
      jvm.running.add(type);
      int mark = tracer.store.mark();
      tracer.calls.enter(
          body,
          null,
          List.of(),
          true,
          Frame.entry(run, body.place(), Circumstance.CLASS_SETUP),
          body.place());
      tracer.store.commit(mark);
      jvm.running.remove(type);
    }
  }
}
