package dev.sparklint.spark.python;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.PySpark;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.serialization.Pickles;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds variables that change between the making of a task function and its pickling. PySpark
 * pickles an RDD's chain of narrow steps anew for each other use of its end, and a UDF once.
 */
final class Rebindings {
  private static final Set<String> WAITS_FOR_STREAM =
      Set.of("awaitTermination", "awaitAnyTermination", "processAllAvailable", "sleep", "stop");

  /** What a variable held when a function was handed over. */
  private record Held(Step variable, Cell cell, Value value) {}

  private record Snapshot(Body function, Site site, List<Held> variables) {}

  private final Python python;
  private final Knowledge knowledge;
  private final Map<Instance, Snapshot> snapshots = new LinkedHashMap<>();
  private final Map<Cell, Place> lastWrites = new HashMap<>();

  /**
   * The RDDs and UDFs whose own pickle is made, and the RDDs that later steps read from a cache.
   */
  private final Set<Instance> pickled = new HashSet<>();

  private final Set<Instance> cached = new HashSet<>();

  /**
   * The RDDs that wait in a container unused, and the writers of streams that nothing waited for.
   */
  private final Set<Instance> waiting = new LinkedHashSet<>();

  private final List<PySpark.Rebinding> found = new ArrayList<>();

  Rebindings(Python python) {
    this.python = python;
    this.knowledge = python.tracer().knowledge();
  }

  List<PySpark.Rebinding> all() {
    return found;
  }

  /** A loop that makes such a function is worth a second pass. */
  int clock() {
    return snapshots.size();
  }

  void wrote(Cell variable, Place place) {
    lastWrites.put(variable, place);
  }

  void stored(List<Value> values) {
    values.stream()
        .flatMap(value -> value.instances().stream())
        .filter(each -> snapshots.containsKey(each) && !pickled.contains(each))
        .forEach(waiting::add);
  }

  void made(Instance holder, Value function, Site site) {
    if (!(function instanceof Instance one && one.origin() instanceof Origin.Closure closure)
        || Pickles.travelsByName(one)) {
      return;
    }
    List<Held> variables = new ArrayList<>();
    Pickles.forEachVariable(
        closure,
        python,
        (owner, use) ->
            Stream.ofNullable(python.slots().find(owner, use.text()))
                .forEach(
                    field ->
                        variables.add(
                            new Held(
                                use,
                                owner.cell(field),
                                Objects.requireNonNull(owner.peek(field))))));
    variables.removeIf(held -> held.value().isNull() || !lastWrites.containsKey(held.cell()));
    if (!variables.isEmpty()) {
      Snapshot now = new Snapshot(closure.code().body(), site, variables);
      boolean streaming = holder.isResultOf(Tag.RUNS_EACH_BATCH);
      // The last round of a loop has left one that still waits.
      waiting.stream()
          .map(snapshots::get)
          .filter(earlier -> earlier.function() == now.function())
          .forEach(
              earlier ->
                  compare(
                      earlier,
                      earlier.site(),
                      streaming ? PySpark.Binding.EACH_BATCH : PySpark.Binding.PICKLING));
      snapshots.put(holder, now);
    }
  }

  /** Made before its variables are set, a UDF is meant to get their later values. */
  void applied(Instance udf, Site site) {
    Snapshot before = snapshots.get(udf);
    if (before == null) {
      return;
    } else if (!pickled.add(udf)) {
      compare(before, site, PySpark.Binding.FIRST_USE);
      return;
    } else if (snapshots.values().stream()
            .filter(other -> other.function() == before.function())
            .count()
        > 1) {
      compare(before, before.site(), PySpark.Binding.PICKLING);
    }
    waiting.remove(udf);
    snapshots.put(
        udf,
        new Snapshot(
            before.function(),
            site,
            before.variables().stream()
                .map(
                    held ->
                        new Held(
                            held.variable(),
                            held.cell(),
                            Objects.requireNonNullElse(held.cell().value(), held.value())))
                .toList()));
  }

  void called(Origin.Call call, Value result) {
    if (call.is(Tag.DESCRIBES_DATA)
        || (call.known().flow() != null && call.known().operator() == null)) {
      return;
    }
    if (call.is(Tag.RUNS_EACH_BATCH)
        && call.name().equals("foreachBatch")
        && result instanceof Instance writer) {
      made(writer, call.arguments().get(0), call.site());
      if (snapshots.containsKey(writer)) {
        waiting.add(writer);
      }
    } else if (WAITS_FOR_STREAM.contains(call.name())
        || call.method().owner().endsWith(".StreamingQuery")) {
      waiting.removeIf(each -> each.isResultOf(Tag.RUNS_EACH_BATCH));
    }
    boolean pipelined = isPipelined(call);
    for (Value input : call.inputs()) {
      for (Instance rdd : input.instances()) {
        if (knowledge.role(rdd.type().name()) == TypeFact.Role.RDD
            && (pipelined || pickled.add(rdd))) {
          compareChain(rdd, new HashSet<>());
        }
        SparkOperator operator = call.known().operator();
        if (operator != null && operator.timing() == SparkOperator.Timing.PERSIST) {
          cached.add(rdd);
        }
      }
    }
    if (pipelined && result instanceof Instance step) {
      Lineage.tasksOf(step).forEach(task -> made(step, task.function(), call.site()));
    }
  }

  private boolean isPipelined(Origin.Call call) {
    return knowledge.role(call.method().owner()) == TypeFact.Role.RDD
        && (call.is(Tag.WORKS_ON_ROWS) || call.name().matches("keys|values|glom"));
  }

  private void compareChain(Instance rdd, Set<Instance> seen) {
    Origin.Call made = rdd.call();
    waiting.remove(rdd);
    if (made != null && isPipelined(made) && !cached.contains(rdd) && seen.add(rdd)) {
      Optional.ofNullable(snapshots.get(rdd))
          .ifPresent(before -> compare(before, before.site(), PySpark.Binding.PICKLING));
      Records.source(made).instances().forEach(input -> compareChain(input, seen));
    }
  }

  private void compare(Snapshot before, Site site, PySpark.Binding binding) {
    for (Held held : before.variables()) {
      Value now = Objects.requireNonNullElse(held.cell().value(), held.value());
      if (!Either.overlap(held.value(), now)) {
        found.add(
            new PySpark.Rebinding(
                site,
                held.variable(),
                Objects.requireNonNull(lastWrites.get(held.cell())),
                binding,
                held.value() instanceof Literal && now instanceof Literal));
      }
    }
  }
}
