package dev.sparklint.trace;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Stubs;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the project's functions that a library method is given. */
final class Callbacks {

  private final Tracer tracer;

  Callbacks(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Calls the functions among the arguments, as {@code forEach} or an executor would. */
  @Nullable Value runAll(Origin.Call call, Frame frame, Place place) {
    SparkOperator operator = call.known().operator();
    Flow flow = call.known().flow();
    boolean nothingToVisit =
        call.method().owner().equals("scala.None$") && (flow == null || flow.fallback() == null);
    // A decorator looks at its function, and does not run it.
    boolean onlyLooks =
        call.is(Tag.COMPUTES)
            || (tracer.semantics() != null
                && operator == null
                && call.site().is(Circumstance.CLASS_SETUP));
    if (nothingToVisit || onlyLooks || (operator != null && operator.runsCodeInTasks())) {
      return null;
    }
    Value produced = null;
    for (int i = 0; i < call.arguments().size(); i++) {
      Value function = call.arguments().get(i);
      MethodRef method =
          i < call.method().parameters().size()
              ? callbackMethod(function, call.method().parameters().get(i))
              : null;
      // A fold's second function only joins the results of its first.
      if (method != null && (produced == null || foldedBy(call) == null)) {
        produced =
            Either.ofNullable(null, produced, runCallback(call, function, method, frame, place));
      }
    }
    return produced == null ? null : Either.filter(produced, option -> option != Evaluator.NOTHING);
  }

  /**
   * The Dataset that a fold starts from. Over an unknown list, one step on it stands for any
   * number.
   */
  @Nullable Value foldedBy(Origin.Call call) {
    Value first =
        call.is(Tag.FOLDS) && call.arguments().size() > 1 ? call.arguments().get(0) : null;
    return first != null && first.any(each -> tracer.knowledge.isDataset(each.type().name()))
        ? first
        : null;
  }

  private @Nullable Value inTurn(
      List<Turns.Turn> turns,
      @Nullable Value first,
      Value function,
      MethodRef method,
      Frame frame,
      Place place) {
    Value result = first;
    for (int i = 0; i < turns.size() && result != null; i++) {
      Value next =
          tracer.calls.virtual(
              function,
              method,
              List.of(result, turns.get(i).element()),
              TypeRef.UNKNOWN,
              frame,
              place);
      result = turns.get(i).optional() ? Either.ofNullable(null, next, result) : next;
    }
    return result;
  }

  private @Nullable MethodRef callbackMethod(Value argument, String parameter) {
    if (Stubs.isFunction(parameter)) {
      return tracer.program.abstractMethods(parameter).get(0).ref();
    }
    if (tracer.semantics() != null) {
      return argument.any(each -> each.type().equals(TypeRef.FUNCTION))
          ? new MethodRef(
              Stubs.functionType("fn", List.of(TypeRef.UNKNOWN)),
              "call",
              List.of(TypeRef.UNKNOWN.name()))
          : null;
    }
    boolean code =
        argument.any(
            each ->
                each.origin() instanceof Origin.Closure
                    || each.origin() instanceof Origin.Allocated);
    if (!code || parameter.equals(TypeRef.OBJECT.name())) {
      return null;
    }
    if (argument instanceof Instance closure
        && closure.origin() instanceof Origin.Closure function) {
      List<MethodShape> methods = tracer.program.abstractMethods(closure.type().name());
      return methods.size() == 1
          ? methods.get(0).ref()
          : MethodRef.unresolved(parameter, "apply", function.code().body().parameters().size());
    }
    List<MethodShape> methods =
        tracer.program.abstractMethods(
            parameter.equals("scala.PartialFunction") ? "scala.Function1" : parameter);
    return methods.size() == 1 && !parameter.equals("java.lang.Iterable")
        ? methods.get(0).ref()
        : null;
  }

  private @Nullable Value runCallback(
      Origin.Call call, Value function, MethodRef method, Frame frame, Place place) {
    Flow flow = call.known().flow();
    Value source = call.inputs().get(0);
    Value folded = foldedBy(call);
    List<Turns.Turn> turns = folded == null ? null : tracer.turns.of(source);
    if (turns != null) {
      return inTurn(turns, folded, function, method, frame, place);
    }
    boolean direct = flow != null && flow.returns() == Flow.Returns.CALLBACK_RESULT;
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < method.parameters().size(); i++) {
      boolean single = method.parameters().size() == 1 && (flow == null || !flow.once());
      Origin part = new Origin.Part(source, Origin.Part.GIVEN_TO_CALLBACK);
      arguments.add(
          direct
              ? source
              : single
                  ? tracer.containers.element(source, TypeRef.UNKNOWN, part, frame, place)
                  : frame.make(TypeRef.UNKNOWN, part, place));
    }
    if (folded != null && arguments.size() == 2) {
      arguments.set(0, folded);
    }
    boolean perRecord = frame.run().execution().onExecutor() && Guards.walksPartition(source);
    Supplier<@Nullable Value> unconditional =
        () ->
            frame.under(
                perRecord,
                Circumstance.PER_RECORD,
                () ->
                    frame.under(
                        flow != null && flow.once(),
                        Circumstance.OCCASIONAL,
                        () ->
                            tracer.calls.virtual(
                                function, method, arguments, TypeRef.UNKNOWN, frame, place)));
    Supplier<@Nullable Value> run =
        () ->
            frame.under(
                flow != null && flow.fallback() != null, Circumstance.CONDITIONAL, unconditional);
    boolean repeats =
        (flow == null || !flow.once()) && !tracer.knowledge.is(call.method().owner(), Tag.OPTIONAL);
    Supplier<@Nullable Value> all =
        repeats ? () -> repeat(call, run, arguments.isEmpty(), frame, place) : run;
    // An assertion runs its function to see whether it throws. Any library may catch what it
    // throws.
    Value result =
        frame.under(
            call.is(Tag.ASSERTS) || call.is(Tag.RUNS_AT_END) || call.is(Tag.RUNS_ON_FAILURE),
            call.is(Tag.ASSERTS) ? Circumstance.PROBING : Circumstance.RECOVERING,
            direct
                ? run
                : () ->
                    tracer.attempts.orElse(
                        () ->
                            frame.under(
                                call.is(Tag.RUNS_LATER) || call.is(Tag.RUNS_AT_END),
                                Circumstance.DEFERRED,
                                all),
                        List.of(() -> Evaluator.NOTHING)));
    Instance.consume(direct ? null : result);
    return result;
  }

  private @Nullable Value repeat(
      Origin.Call call,
      Supplier<@Nullable Value> function,
      boolean takesNothing,
      Frame frame,
      Place place) {
    boolean forEach = call.is(Tag.VISITS_ALL);
    Repetitions.Calling calling =
        takesNothing
            ? Repetitions.Calling.MOSTLY_ONCE
            : forEach ? Repetitions.Calling.FOR_EACH : Repetitions.Calling.UNKNOWN;
    // Of any other function only one call is sure.
    Integer trips = forEach ? Trips.over(call.inputs().get(0)) : Integer.valueOf(1);
    return tracer.openLoops.inside(
        kindOf(call),
        place,
        trips,
        frame,
        () -> tracer.repetitions.repeat(function, calling, frame, place));
  }

  private OpenLoops.Kind kindOf(Origin.Call call) {
    if (call.is(Tag.VISITS_ALL)) {
      return call.inputs().get(0).any(each -> each.isResultOf(Tag.SELECTS))
          ? OpenLoops.Kind.FILTERED
          : OpenLoops.Kind.BOUNDED;
    } else if (call.is(Tag.RUNS_EACH_BATCH)) {
      return OpenLoops.Kind.BATCHES;
    }
    return tracer.knowledge.role(call.method().owner()) == TypeFact.Role.CONTAINER
        ? OpenLoops.Kind.BOUNDED
        : OpenLoops.Kind.ONCE;
  }
}
