package dev.sparklint.spark.keys;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.UnstableKey;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.spark.shipping.Partitioning;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The shuffles of RDDs and streams. */
final class RddShuffles {

  private static final String HASH_PARTITIONER = "org.apache.spark.HashPartitioner";

  private static final Run.Budget BUDGET = new Run.Budget(2, 200, 400);

  private final Tracer tracer;
  private final Records records;
  private final BiConsumer<Origin.Call, String> cutOff;
  private final Set<Value> testedByFilters = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Origin.Call, Set<String>> helpersTested = new IdentityHashMap<>();
  private final List<UnstableKey> unstableKeys = new ArrayList<>();

  RddShuffles(Tracer tracer, Records records, BiConsumer<Origin.Call, String> cutOff) {
    this.cutOff = cutOff;
    this.tracer = tracer;
    this.records = records;
  }

  List<UnstableKey> unstableKeys() {
    return unstableKeys;
  }

  KeyShape shapeOf(@Nullable Value key, Origin.Call shuffle) {
    KeyShape shape =
        key == null ? KeyShape.UNKNOWN : new ValueShapes(tracer, testedByFilters).ofKey(key);
    if (key != null && shape instanceof KeyShape.Unknown) {
      Optional.ofNullable(
              Terms.cutOffIn(List.of(key), part -> part.any(each -> each.execution().onExecutor())))
          .ifPresent(reason -> cutOff.accept(shuffle, reason));
    }
    return shape;
  }

  /** Remembers what a filter looks at, apart from the record as a whole. */
  void filtered(Shipment filter) {
    Value result = filter.result();
    if (result != null) {
      Terms.findInfluence(
          result,
          value -> {
            if (!(value instanceof Instance input && input.origin() instanceof Origin.TaskInput)) {
              testedByFilters.add(value);
            }
            if (value instanceof Either choice) {
              noteHelpers(filter, choice);
            }
            return false;
          });
    }
  }

  private void noteHelpers(Shipment filter, Either choice) {
    for (Value option : choice.options()) {
      Place place = option instanceof Literal literal ? literal.place() : null;
      if (place != null && !place.member().equals(filter.place().member())) {
        helpersTested.computeIfAbsent(filter.call(), call -> new HashSet<>()).add(place.member());
      }
    }
  }

  /** A filter on what a parser decided, such as a flag, may drop all that it gave its default. */
  private boolean mayBeFilteredOut(KeyShape shape, Origin.Call shuffle) {
    Place fallback = shape instanceof KeyShape.HotDefault hot ? hot.why().place() : null;
    for (Origin.Call call = shuffle;
        call != null && fallback != null;
        call = Records.source(call) instanceof Instance input ? input.call() : null) {
      if (helpersTested.getOrDefault(call, Set.of()).contains(fallback.member())) {
        return true;
      }
    }
    return false;
  }

  List<Shuffle> of(Origin.Call call, SparkOperator operator, List<Shipment> tasks) {
    SparkOperator.Shuffle by = operator.shuffle();
    if (by == null || by == SparkOperator.Shuffle.ROUND_ROBIN) {
      return List.of();
    }
    Instance partitioner = Partitioning.partitionerIn(call, tracer.program());
    if (partitioner == null
        && by == SparkOperator.Shuffle.KEY
        && !call.method().parameters().contains("int")
        && call.inputs().stream().anyMatch(this::hasOwnPartitioner)) {
      // Spark keeps that partitioner, which was judged where it was given.
      return List.of();
    }
    Integer partitions =
        partitioner == null ? countIn(call) : countOf(partitioner, call.site().place());
    boolean range =
        by == SparkOperator.Shuffle.KEY_RANGE || by == SparkOperator.Shuffle.RESULT_RANGE;
    boolean hashes =
        !range && (partitioner == null || partitioner.type().name().equals(HASH_PARTITIONER));
    boolean custom = !hashes && !range;
    List<Shuffle> shuffles = new ArrayList<>();
    for (Value key : keys(call, by, tasks)) {
      HashStability stability =
          new HashStability(tracer, call, reason -> cutOff.accept(call, reason));
      Optional<UnstableKey> unstable =
          hashes && !Objects.equals(partitions, 1)
              ? stability.check(key, List.of())
              : custom && partitioner != null
                  ? stability.checkPartitioner(partitioner, key)
                  : Optional.empty();
      unstable.ifPresent(unstableKeys::add);
      KeyShape shape = shapeOf(key, call);
      // A partitioner of one's own may be made for just these few keys.
      boolean tailored =
          custom
              && (shape instanceof KeyShape.HotDefault
                  || (shape instanceof KeyShape.Few && partitions == null));
      boolean speaks = unstable.isEmpty() && !tailored && !mayBeFilteredOut(shape, call);
      shuffles.add(
          shuffle(
              call,
              kindOf(call, operator, range),
              !speaks ? KeyShape.UNKNOWN : custom ? asDense(shape) : shape,
              partitions));
    }
    for (Shipment task : tasks) {
      KeyShape placed =
          task.function() == partitioner ? shapeOf(task.result(), call) : KeyShape.UNKNOWN;
      if (placed instanceof KeyShape.Constant
          || placed instanceof KeyShape.Random
          || (placed instanceof KeyShape.Few && partitions != null)) {
        shuffles.add(
            shuffle(
                call,
                operator.combines() ? Shuffle.Kind.COMBINING : Shuffle.Kind.PARTITIONER,
                asDense(placed),
                partitions));
      }
    }
    return shuffles;
  }

  private boolean hasOwnPartitioner(Value rdd) {
    Origin.Call made = Partitioning.lastChangeOfKeys(rdd);
    Instance partitioner = made == null ? null : Partitioning.partitionerIn(made, tracer.program());
    return partitioner != null && !partitioner.type().name().equals(HASH_PARTITIONER);
  }

  private static boolean hasOneRecordPerKey(Value rdd) {
    Origin.Call made = Partitioning.lastChangeOfKeys(rdd);
    SparkOperator operator = made == null ? null : made.known().operator();
    return operator != null
        && operator.combines()
        && operator.shuffle() == SparkOperator.Shuffle.KEY;
  }

  private static KeyShape asDense(KeyShape shape) {
    return shape instanceof KeyShape.Few few
        ? new KeyShape.Few(few.count(), List.of(), true, few.why())
        : shape;
  }

  private static Shuffle shuffle(
      Origin.Call call, Shuffle.Kind kind, KeyShape shape, @Nullable Integer partitions) {
    return new Shuffle(
        call.site(),
        call.site().place(),
        call.name() + "()",
        kind,
        Shuffle.Api.RDD,
        shape,
        List.of(),
        partitions,
        Shuffle.Grounds.countedAt(placeOfCount(call)));
  }

  static @Nullable Place placeOfCount(Origin.Call call) {
    int position = call.method().parameters().lastIndexOf("int");
    return position >= 0 && call.arguments().get(position) instanceof Literal count
        ? count.place()
        : null;
  }

  private static Shuffle.Kind kindOf(Origin.Call call, SparkOperator operator, boolean range) {
    boolean combineOff =
        call.arguments().stream()
            .anyMatch(each -> each instanceof Literal flag && Boolean.FALSE.equals(flag.value()));
    if (range) {
      return Shuffle.Kind.RANGE;
    } else if (operator.combines() && !(call.name().equals("combineByKey") && combineOff)) {
      return Shuffle.Kind.COMBINING;
    } else if (operator.output() == SparkOperator.Output.SAME) {
      return Shuffle.Kind.REPARTITION;
    }
    return call.name().toLowerCase(Locale.ROOT).contains("join")
        ? Shuffle.Kind.JOIN
        : Shuffle.Kind.GROUP;
  }

  private List<Value> keys(Origin.Call call, SparkOperator.Shuffle by, List<Shipment> tasks) {
    if (by == SparkOperator.Shuffle.RESULT || by == SparkOperator.Shuffle.RESULT_RANGE) {
      return tasks.stream().limit(1).map(Shipment::result).filter(Objects::nonNull).toList();
    }
    List<Value> keys = new ArrayList<>();
    for (Value input : call.inputs()) {
      if (input.instances().stream()
          .anyMatch(each -> tracer.knowledge().role(each.type().name()) == TypeFact.Role.RDD)) {
        Value record = records.of(input);
        Value key = by == SparkOperator.Shuffle.RECORD ? record : tracer.part(record, 0);
        // Where the driver chose the RDD, or each key or partition gives one summary, only the type
        // counts.
        boolean typeOnly =
            input instanceof Either
                || hasOneRecordPerKey(input)
                || record.instances().stream().anyMatch(RddShuffles::isMadeOnceAPartition);
        keys.add(
            typeOnly && !(key instanceof Instance one && !one.type().isScalar())
                ? tracer.unknown(TypeRef.UNKNOWN, Execution.NONE)
                : key);
      }
    }
    return keys;
  }

  private static boolean isMadeOnceAPartition(Instance pair) {
    return pair.origin() instanceof Origin.Call made
        && pair.execution().isTask()
        && !made.site().is(Circumstance.PER_RECORD);
  }

  private static @Nullable Integer countIn(Origin.Call call) {
    int position = call.method().parameters().lastIndexOf("int");
    Long count = position < 0 ? null : call.arguments().get(position).number();
    return count == null || count <= 0 ? null : count.intValue();
  }

  private @Nullable Integer countOf(Instance partitioner, Place place) {
    if (partitioner.origin() instanceof Origin.Call made) {
      return made.method().isConstructor() ? countIn(made) : null;
    }
    int mark = tracer.store().mark();
    Frame entry = Frame.entry(new Run(Execution.Kind.UNSEEN, Observer.NONE, BUDGET), place);
    Value count =
        tracer.call(
            partitioner,
            new MethodRef(Partitioning.PARTITIONER, "numPartitions", List.of()),
            List.of(),
            entry,
            place);
    tracer.store().undo(mark);
    Long number = count == null ? null : count.number();
    return number == null || number <= 0 ? null : number.intValue();
  }
}
