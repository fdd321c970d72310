package dev.sparklint.spark.shipping;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.spark.resources.Reuse;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the records of each RDD are: the results of the function that made them, or just a type. */
public final class Records {
  private static final Object RECORDS = "records";
  private static final Object TRAVELLED = "travelled";

  private final Tracer tracer;
  private final Execution execution = new Execution(Execution.Kind.TASK);

  Records(Tracer tracer) {
    this.tracer = tracer;
  }

  /** The RDD or Dataset that a call works on. */
  public static Value source(Origin.Call call) {
    SparkOperator operator = call.known().operator();
    Integer position = operator == null ? null : operator.source();
    if (position != null && position < call.arguments().size()) {
      return call.arguments().get(position);
    }
    boolean onModule = call.method().owner().endsWith("$") && !call.arguments().isEmpty();
    return onModule || call.receiver() == null
        ? call.arguments().stream().findFirst().orElse(Literal.NULL)
        : call.receiver();
  }

  public Value of(Value distributed) {
    Value records = Either.ofAll(distributed.instances().stream().map(this::recordsOf).toList());
    return records == null ? anyOf(TypeRef.UNKNOWN) : records;
  }

  private Value recordsOf(Instance rdd) {
    Value known = rdd.peek(RECORDS);
    if (known == null) {
      known =
          Objects.requireNonNullElseGet(
              Reuse.recordOf(rdd, tracer, this::anyOf), () -> anyOf(recordType(rdd)));
      rdd.cell(RECORDS).initialize(known);
    }
    return tracer.as(known, recordType(rdd));
  }

  private static TypeRef recordType(Instance rdd) {
    TypeRef type = rdd.type();
    return type.arguments().size() == 2
        ? new TypeRef("scala.Tuple2", type.arguments())
        : type.argument(0);
  }

  Instance anyOf(TypeRef type) {
    return new Instance(type, new Origin.TaskInput(false), execution, null);
  }

  /** Whether the records were deserialized since a function last made them. */
  static boolean haveTravelled(Value distributed) {
    return distributed instanceof Instance rdd && rdd.peek(TRAVELLED) != null;
  }

  /** Everything in the containers or iterators. */
  @Nullable Value elements(@Nullable Value containers) {
    Value all = null;
    for (Instance container : containers == null ? List.<Instance>of() : containers.instances()) {
      Value contents = tracer.contents(container);
      all =
          Either.ofNullable(
              null,
              all,
              contents == null
                  ? null
                  : Either.filter(
                      contents,
                      each ->
                          each != Literal.NULL
                              && !each.any(one -> one.peek(Instance.MAYBE_REMOVED) != null)));
    }
    return all;
  }

  void record(Origin.Call call, SparkOperator operator, @Nullable Value returned, Instance result) {
    if (operator.output() == null) {
      return;
    }
    Value input = of(source(call));
    Value output =
        switch (operator.output()) {
          // A shuffle writes each record out before the reader fills it again.
          case SAME ->
              operator.shuffle() != null && Reuse.in(input) != null
                  ? anyOf(recordType(result))
                  : input;
          case SAME_KEYS ->
              tracer.pair(
                  operator.shuffle() == null
                      ? tracer.part(input, 0)
                      : anyOf(recordType(result).argument(0)),
                  anyOf(recordType(result).argument(1)),
                  execution);
          case RESULT -> returned;
          case RESULT_ELEMENTS -> elements(returned);
          case RESULT_AS_KEY -> returned == null ? null : tracer.pair(returned, input, execution);
          case RESULT_AS_VALUE ->
              returned == null ? null : tracer.pair(tracer.part(input, 0), returned, execution);
          case KEYS -> tracer.part(input, 0);
          case VALUES -> tracer.part(input, 1);
          // The driver's sample values say nothing about how real data is spread.
          case DATA -> fromDriver(call, result);
        };
    result.cell(RECORDS).initialize(output);
    boolean kept = operator.output() == SparkOperator.Output.SAME && haveTravelled(source(call));
    if (kept
        || (operator.moves() != null && operator.moves() != SparkOperator.Moves.STORED_RECORDS)) {
      result.cell(TRAVELLED).initialize(Literal.of(true));
    }
  }

  private Instance fromDriver(Origin.Call call, Instance rdd) {
    Instance record = anyOf(recordType(rdd));
    call.arguments().stream().findFirst().ifPresent(record.cell(Instance.TAKEN_FROM)::initialize);
    return record;
  }
}
