package dev.sparklint.spark.shipping;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.spark.resources.TaskLife;
import dev.sparklint.spark.serialization.Serialization;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Traces a shipped function as an executor would run it. */
final class TaskRunner {
  private static final Run.Budget BUDGET = new Run.Budget(6, 800, 3_000);
  private static final String ITERATOR = "java.util.Iterator";

  private final Tracer tracer;
  private final Serialization serialization;
  private final Records records;

  TaskRunner(Tracer tracer, Serialization serialization, Records records) {
    this.tracer = tracer;
    this.serialization = serialization;
    this.records = records;
  }

  /** Leaves the driver's objects as they were. */
  void run(Shipment task, String codeType, TypeFact code) {
    TaskLife life = new TaskLife(tracer, task.recorder()::add);
    Run run = new Run(Execution.Kind.TASK, life.beside(task.recorder()), BUDGET);
    Place place = task.call().site().place();
    Value source = Records.source(task.call());
    int mark = tracer.store().mark();
    Frame arriving = Frame.entry(run, place, Circumstance.ARRIVING, Circumstance.OCCASIONAL);
    serialization.receiveFunction(task.function(), arriving, place);
    if (task.operator().input() != null && Records.haveTravelled(source)) {
      serialization.receiveRecord(records.of(source), arriving, place);
    }
    Value result = callMethods(task, task.function(), codeType, code, run, life);
    Site function = new Site(null, task.call().site().routine(), task.place(), Set.of(), false);
    if (result != null) {
      life.returned(result, function);
      result = drain(result, run, place);
      task.recorder().returned(result);
      if (result instanceof Literal emptied && emptied.emptied() != null) {
        task.recorder().used(emptied, function);
      }
    }
    task.changesRecords(life.ended());
    tracer.store().undoExcept(mark, Execution::isTask);
    task.finish(result, task.function().instances().stream().anyMatch(this::hasCode));
  }

  /** Calls what Spark would, and goes on to the reader or writer that a factory makes. */
  private @Nullable Value callMethods(
      Shipment task, Value function, String codeType, TypeFact code, Run run, TaskLife life) {
    Place place = task.call().site().place();
    Value source = Records.source(task.call());
    Value result = null;
    for (MethodShape method : methodsOf(codeType, code)) {
      boolean perRecord =
          task.operator().input() != SparkOperator.Input.PARTITION
              && !code.once().contains(method.name())
              && !source.any(Partitioning::hasOneRecordPerPartition);
      Frame entry =
          perRecord ? Frame.entry(run, place, Circumstance.PER_RECORD) : Frame.entry(run, place);
      Supplier<@Nullable Value> once =
          () -> {
            List<Value> arguments = arguments(task, method, entry);
            arguments.stream().filter(each -> takesRecords(task)).forEach(life::given);
            return tracer.call(function, method.ref(), arguments, entry, place);
          };
      int changes = task.recorder().fieldUse().set().size();
      Value returned = once.get();
      if (perRecord && task.recorder().fieldUse().set().size() > changes) {
        // The next record meets the state that this one left.
        returned = Either.ofNullable(null, returned, once.get());
      }
      TypeFact made = tracer.knowledge().roleFact(method.returnType().name());
      if (returned != null
          && made != null
          && made.role() == TypeFact.Role.CODE
          && task.call().is(Tag.SHIPS_RESULT)) {
        callMethods(task, returned, method.returnType().name(), made, run, life);
      }
      result = method.returnType().equals(TypeRef.VOID) ? result : returned;
    }
    return result;
  }

  /** A merge without a zero value starts from a record. */
  private static boolean takesRecords(Shipment task) {
    return task.operator().input() != null
        || (task.call().is(Tag.MERGES) && !task.call().is(Tag.STARTS_FROM_ZERO));
  }

  private List<MethodShape> methodsOf(String codeType, TypeFact code) {
    List<MethodShape> methods = new ArrayList<>();
    for (String name : code.calls()) {
      tracer.program().supertypes(codeType).stream()
          .map(tracer.program()::find)
          .filter(Objects::nonNull)
          .flatMap(type -> type.methods().stream())
          .filter(method -> method.name().equals(name) && !method.is(Trait.STATIC))
          .findFirst()
          .ifPresent(methods::add);
    }
    return methods;
  }

  private boolean hasCode(Instance function) {
    ClassShape type = tracer.program().find(function.type().name());
    boolean fromLibrary =
        function.call() != null
            && (function.isExact()
                || Objects.requireNonNull(function.call()).known().flow() != null);
    return function.origin() instanceof Origin.Closure
        || (tracer.semantics() instanceof Python python && python.isCodeInSight(function))
        || fromLibrary
        || (type != null
            && type.hasCode()
            && (type.isConcrete() || !tracer.program().subtypes(type).isEmpty()));
  }

  private List<Value> arguments(Shipment task, MethodShape method, Frame entry) {
    SparkOperator.Input input = task.operator().input();
    Value source = Records.source(task.call());
    boolean first = task.position() <= 0 || method.arity() == 1;
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < method.arity(); i++) {
      if (input == SparkOperator.Input.PARTITION
          && (i == method.arity() - 1 || task.call().name().startsWith("zip"))) {
        Instance partition = entry.make(TypeRef.UNKNOWN, new Origin.TaskInput(true), null);
        Value record = records.of(source);
        partition
            .cell(Instance.CONTENTS)
            .initialize(i == 0 || !task.call().name().startsWith("zip") ? record : null);
        arguments.add(partition);
      } else if (input != null
          && input != SparkOperator.Input.PARTITION
          && i == 0
          && first
          && !isPartitioner(method)) {
        arguments.add(
            input == SparkOperator.Input.VALUE
                ? tracer.part(records.of(source), 1)
                : records.of(source));
      } else {
        arguments.add(entry.make(TypeRef.UNKNOWN, new Origin.TaskInput(false), null));
      }
    }
    return arguments;
  }

  private static boolean isPartitioner(MethodShape method) {
    return method.name().equals("getPartition");
  }

  /** Spark pulls the records out of an iterator that the function returns. */
  private Value drain(Value result, Run run, Place place) {
    for (Instance iterator : result.instances()) {
      if (iterator.origin() instanceof Origin.Allocated
          && tracer.program().isSubtype(iterator.type().name(), ITERATOR)) {
        Frame entry = Frame.entry(run, place, Circumstance.PER_RECORD);
        tracer.call(
            iterator, new MethodRef(ITERATOR, "hasNext", List.of()), List.of(), entry, place);
        iterator
            .cell(Instance.CONTENTS)
            .initialize(
                tracer.call(
                    iterator, new MethodRef(ITERATOR, "next", List.of()), List.of(), entry, place));
      }
    }
    return result;
  }
}
