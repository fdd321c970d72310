package dev.sparklint.spark.python;

import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.PySpark;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.python.Arguments;
import dev.sparklint.trace.python.Library;
import dev.sparklint.trace.python.Operators;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.python.Sequences;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the calls of PySpark whose meaning hangs on their arguments, and watches the driver for
 * what only Python shows.
 */
public final class PySparkCalls implements Python.Adapter, Observer {
  private static final Set<String> COMMON_OPERATORS = Set.of("map", "filter", "foreach", "reduce");
  static final String FUNCTIONS = "pyspark.sql.functions";

  private final Python python;
  private final Rebindings rebindings;
  private final UdfWrappers udfs;
  private final List<CutOff> cutOffs = new ArrayList<>();

  /** {@code options} gives what the job has set for its session. */
  public PySparkCalls(Python python, Function<String, @Nullable Value> options) {
    this.python = python;
    this.rebindings = new Rebindings(python);
    this.udfs = new UdfWrappers(python, rebindings, options);
  }

  @Override
  public @Nullable Value call(
      String name, @Nullable Value given, Arguments arguments, Frame frame, Place place) {
    Value receiver = Objects.requireNonNullElse(given, Literal.NULL);
    Value first = arguments.all().stream().findFirst().orElse(Literal.NULL);
    Library library = python.library();
    return switch (name) {
      case "udf", "pandasUdf" -> udfs.make(name.equals("pandasUdf"), arguments, frame, place);
      case "callUdf" -> udfs.call(receiver, arguments, frame, place);
      case "mark" -> udfs.mark(receiver);
      case "function" -> udfs.functionOf(receiver, frame, place);
      case "register" -> udfs.register(receiver, arguments, frame, place);
      case "applyToGroups" ->
          library.method(
              receiver,
              "applyInPandas",
              Arguments.of(udfs.takeFunction(first, frame, place), Literal.NULL),
              frame,
              place);
      case "column" ->
          first.text() != null
                  || first.any(each -> each.type().equals(TypeRef.STRING) || each.type().isVague())
              ? library.member(FUNCTIONS, null, "col", Arguments.of(first), frame, place)
              : first;
      case "activeSession" ->
          frame.run().execution().onExecutor()
              ? Literal.NULL
              : library.member(
                  "pyspark.sql.SparkSession", null, "__active", Arguments.of(), frame, place);
      case "literal" -> library.member(FUNCTIONS, null, "lit", Arguments.of(first), frame, place);
      case "item" -> item(receiver, first, frame, place);
      case "eachRdd" ->
          library.method(
              receiver,
              UdfWrappers.arityOf(first) == 2 ? "__foreachTimedRDD" : "__foreachRDD",
              arguments,
              frame,
              place);
      default -> throw new IllegalStateException("the catalog names no code of ours: " + name);
    };
  }

  /** {@code df[x]} takes a column, filters or selects. */
  private @Nullable Value item(Value dataset, Value index, Frame frame, Place place) {
    TypeRef type = Operators.typeOf(index);
    String method =
        type.equals(TypeRef.STRING) || type.isVague()
            ? "__getattr__"
            : python.tracer().knowledge().role(type.name()) == TypeFact.Role.EXPRESSION
                ? "filter"
                : Sequences.isOne(type) ? "select" : null;
    // What is not known is far more often a name than a list or a condition.
    return method == null
        ? frame.untracked(TypeRef.UNKNOWN, place)
        : type.isVague()
            ? python.library().unknown(null, "item", Arguments.of(index), frame, place)
            : python.library().method(dataset, method, Arguments.of(index), frame, place);
  }

  @Override
  public void called(Origin.Call call, Value result) {
    rebindings.called(call, result);
    boolean mayShip =
        call.method().owner().equals(TypeRef.UNKNOWN.name())
            && COMMON_OPERATORS.contains(call.name())
            && Value.any(call.arguments(), each -> each.type().equals(TypeRef.FUNCTION));
    boolean mayQuery =
        call.name().equals("sql") && call.method().owner().equals(TypeRef.UNKNOWN.name());
    if (call.receiver() != null
        && (mayQuery
            || (mayShip
                && call.receiver().any(each -> each.origin() instanceof Origin.Parameter)))) {
      cutOffs.add(
          new CutOff(
              call.site(),
              "nothing shows whether the receiver of "
                  + call.name()
                  + "() is Spark's; annotate it"));
    }
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    Optional.ofNullable(owner)
        .ifPresent(holder -> rebindings.wrote(holder.cell(field), site.place()));
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    rebindings.stored(inputs);
  }

  @Override
  public int clock() {
    return rebindings.clock();
  }

  /** Call at the end of the trace. */
  public PySpark finish(Frame entry, Consumer<CutOff> unknown) {
    udfs.sendUnused(entry);
    cutOffs.forEach(unknown);
    return new PySpark(udfs.wrongResults(), rebindings.all());
  }
}
