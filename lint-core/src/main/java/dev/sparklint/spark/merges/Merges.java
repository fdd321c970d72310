package dev.sparklint.spark.merges;

import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Action;
import dev.sparklint.facts.Results;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.source.Place;
import dev.sparklint.spark.shipping.Partitioning;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the merges of a known bad shape. Whatever it cannot classify passes. */
public final class Merges {
  private static final String AGGREGATOR = "org.apache.spark.sql.expressions.Aggregator";

  private record Code(Value function, MethodShape method) {}

  private final Tracer tracer;
  private final Program program;
  private final Set<Results.Merge> found = new LinkedHashSet<>();

  public Merges(Tracer tracer) {
    this.tracer = tracer;
    this.program = tracer.program();
  }

  public List<Results.Merge> all() {
    return List.copyOf(found);
  }

  public void called(Origin.Call call) {
    if (call.is(Tag.MERGES) || call.is(Tag.MERGES_BUFFERS)) {
      List<Code> functions = new ArrayList<>();
      for (int i = 0; i < call.arguments().size(); i++) {
        String type = call.method().parameters().get(i);
        Value function = call.arguments().get(i);
        program.abstractMethods(type).stream()
            .filter(
                method ->
                    method.arity() == 2 && tracer.knowledge().role(type) == TypeFact.Role.CODE)
            .forEach(method -> functions.add(new Code(function, method)));
      }
      if (!functions.isEmpty()) {
        judge(
            call,
            functions.get(functions.size() - 1),
            functions.size() > 1 ? functions.get(0) : null,
            call.is(Tag.STARTS_FROM_ZERO) ? call.arguments().get(0) : null);
      }
    } else if (call.known().operator() != null) {
      for (Value input : call.inputs()) {
        if (input instanceof Instance aggregator
            && aggregator.isExact()
            && program.isSubtype(aggregator.type().name(), AGGREGATOR)) {
          judge(
              call,
              methodOf(aggregator, "merge"),
              methodOf(aggregator, "reduce"),
              run(methodOf(aggregator, "zero"), call).parts.get(""));
        }
      }
    }
  }

  private Code methodOf(Instance aggregator, String name) {
    return new Code(
        aggregator,
        Objects.requireNonNull(program.find(AGGREGATOR)).methods().stream()
            .filter(method -> method.name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  private Trial run(Code code, Origin.Call call) {
    return new Trial(tracer, code.function(), code.method(), call.site().place());
  }

  /** {@code step} adds a record to a buffer; without one, the merge does that too. */
  private void judge(Origin.Call call, Code merge, @Nullable Code step, @Nullable Value zero) {
    // With each key in one partition there is only one buffer, which is merged with nothing.
    if (step != null && Partitioning.mayStayInPlace(Records.source(call), call, program)) {
      return;
    }
    Trial trial = run(merge, call);
    boolean adds = step == null || run(step, call).accumulates();
    Results.Flaw flaw =
        step != null && adds && trial.onlyPicks() ? Results.Flaw.DROPS_A_BUFFER : null;
    Map<String, Value> zeros = zero == null ? Map.of() : Trial.partsOf(zero);
    for (Map.Entry<String, Value> part : trial.parts.entrySet()) {
      Linear form =
          flaw != null ? null : Linear.of(part.getValue(), trial.arguments, part.getKey());
      if (form != null) {
        boolean addsZero =
            adds
                && form.isSum()
                && zeros.get(part.getKey()) instanceof Literal start
                && start.value() instanceof Number number
                && number.doubleValue() + form.constant() != 0;
        flaw = addsZero ? Results.Flaw.ZERO_NOT_NEUTRAL : form.flaw();
      }
    }
    if (flaw != null) {
      found.add(
          new Results.Merge(
              new Action(
                  call.is(Tag.MERGES) || call.is(Tag.MERGES_BUFFERS)
                      ? call.name() + "()"
                      : "the Aggregator",
                  call.site()),
              flaw == Results.Flaw.ZERO_NOT_NEUTRAL ? call.site().place() : placeOf(merge, call),
              flaw));
    }
  }

  private Place placeOf(Code merge, Origin.Call call) {
    if (!(merge.function() instanceof Instance function)
        || function.place() == null
        || !function.isExact()) {
      return call.site().place();
    }
    MethodShape method =
        function.origin() instanceof Origin.Closure
            ? null
            : program.method(function.type().name(), merge.method().ref());
    Body body = method == null ? null : method.body();
    return body == null ? function.place() : body.place();
  }
}
