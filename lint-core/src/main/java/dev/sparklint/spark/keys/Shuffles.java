package dev.sparklint.spark.keys;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.UnstableKey;
import dev.sparklint.spark.lineage.Names;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Plans;
import dev.sparklint.spark.plan.SqlText;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects each shuffle that the driver sets up, and drops those that Spark optimizes away. */
public final class Shuffles {
  private static final String PARTITIONS_OPTION = "spark.sql.shuffle.partitions";
  private static final int DEFAULT_PARTITIONS = 200;

  /** Note on a result: the shuffles that the very next calls can still make moot, or matter. */
  private static final Object OPEN = "open shuffles";

  private record Open(Shuffle shuffle, @Nullable Exchange exchange) {}

  private final Knowledge knowledge;
  private final Function<String, @Nullable Value> options;
  private final RddShuffles rdds;
  private final Plans plans;
  private final Consumer<CutOff> cutOffs;
  private final List<Site> sqlTexts = new ArrayList<>();
  private final List<Shuffle> found = new ArrayList<>();
  private final Set<Shuffle> moot = Collections.newSetFromMap(new IdentityHashMap<>());

  public Shuffles(
      Tracer tracer,
      Records records,
      Names names,
      Function<String, @Nullable Value> options,
      Consumer<CutOff> cutOffs) {
    this.cutOffs = cutOffs;
    this.knowledge = tracer.knowledge();
    this.options = options;
    this.rdds = new RddShuffles(tracer, records, this::cutOff);
    this.plans = new Plans(tracer, names);
  }

  public List<Shuffle> all() {
    return found.stream().filter(shuffle -> !moot.contains(shuffle)).toList();
  }

  public List<Site> sqlTexts() {
    return sqlTexts;
  }

  public List<UnstableKey> unstableKeys() {
    return rdds.unstableKeys();
  }

  public void called(Origin.Call call, List<Shipment> tasks, Value result) {
    SparkOperator operator = call.known().operator();
    if (operator != null) {
      found.addAll(rdds.of(call, operator, tasks));
      tasks.stream().filter(task -> call.name().equals("filter")).forEach(rdds::filtered);
    }
    Instance made =
        result instanceof Instance instance && instance.isResultOf(call) ? instance : null;
    TypeFact.Role role = made == null ? null : knowledge.role(made.type().name());
    List<Open> open = new ArrayList<>();
    Expr filter = null;
    if (made != null && (role == TypeFact.Role.DATASET || role == TypeFact.Role.PLAN)) {
      Plans.Planned planned = plans.called(call, made);
      filter = planned.filter();
      planned.exchanges().stream()
          .filter(exchange -> !exchange.input().isSmall())
          .forEach(exchange -> open.add(new Open(shuffle(call, exchange), exchange)));
    }
    for (SqlText.Read text : plans.sql().takeReads()) {
      sqlTexts.add(call.site());
      if (text.problem() != null) {
        cutOffs.accept(
            new CutOff(
                call.site(),
                "the SQL given to " + call.name() + "() is not read, as " + text.problem()));
      }
    }
    typedGrouping(call, tasks).ifPresent(shuffle -> open.add(new Open(shuffle, null)));
    open.stream()
        .filter(each -> each.exchange() != null)
        .forEach(each -> found.add(each.shuffle()));
    if (isSinglePartition(call)) {
      open.add(
          new Open(
              new Shuffle(
                  call.site(),
                  call.name() + "(1)",
                  Shuffle.Kind.SINGLE,
                  Shuffle.Api.DATASET,
                  KeyShape.UNKNOWN,
                  List.of(),
                  1),
              null));
    }
    for (Instance input : Records.source(call).instances()) {
      for (Open earlier : Cell.notes(input.peek(OPEN), Open.class)) {
        if (staysOpen(earlier, call, filter)) {
          open.add(earlier);
        }
      }
    }
    if (made != null && !open.isEmpty()) {
      made.cell(OPEN).initialize(Either.ofAll(open.stream().map(Literal::of).toList()));
    }
  }

  /** Applies the next call to a shuffle; true if a later call may still do so. */
  private boolean staysOpen(Open earlier, Origin.Call next, @Nullable Expr filter) {
    Shuffle shuffle = earlier.shuffle();
    Exchange exchange = earlier.exchange();

    if (exchange == null) {
      boolean matters =
          shuffle.kind() == Shuffle.Kind.SINGLE
              ? next.is(Tag.WORKS_ON_ROWS)
              : next.is(Tag.NEEDS_WHOLE_GROUPS);
      if (matters) {
        found.add(shuffle);
      }
      return next.is(Tag.RENAMES) || next.is(Tag.CONVERTS) || next.name().equals("mapValues");
    }
    boolean replaced =
        next.name().startsWith("repartition")
            && Set.of(Exchange.Purpose.REPARTITION, Exchange.Purpose.RANGE, Exchange.Purpose.SORT)
                .contains(exchange.purpose());
    boolean topN =
        exchange.purpose() == Exchange.Purpose.SORT
            ? next.is(Tag.TAKES_FEW)
            : filter != null && exchange.isLimitedBy(filter);
    if (replaced || topN) {
      moot.add(shuffle);
    }
    return next.is(Tag.RENAMES)
        || (exchange.purpose() != Exchange.Purpose.REPARTITION && next.is(Tag.PROJECTS));
  }

  private boolean isSinglePartition(Origin.Call call) {
    TypeFact.Role role = knowledge.role(call.method().owner());
    return call.is(Tag.SETS_PARTITION_COUNT)
        && Objects.equals(call.arguments().get(0).number(), 1L)
        && !(role == TypeFact.Role.DATASET && plans.relationOf(Records.source(call)).isSmall());
  }

  /** {@code groupByKey} on a Dataset moves the rows only if the next call needs whole groups. */
  private Optional<Shuffle> typedGrouping(Origin.Call call, List<Shipment> tasks) {
    if (!call.name().equals("groupByKey")
        || knowledge.role(call.method().owner()) != TypeFact.Role.DATASET
        || tasks.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Shuffle(
            call.site(),
            "groupByKey()",
            Shuffle.Kind.GROUP,
            Shuffle.Api.DATASET,
            rdds.shapeOf(tasks.get(0).result(), call),
            List.of(),
            configuredPartitions()));
  }

  private Shuffle shuffle(Origin.Call call, Exchange exchange) {
    ExprShapes shapes = new ExprShapes(knowledge);
    List<KeyShape> parts =
        exchange.keys().stream().map(key -> shapes.of(exchange.input().resolve(key))).toList();
    KeyShape key = Shapes.product(parts);
    if (exchange.dropsNulls() && key instanceof KeyShape.HotDefault hot && hot.isNull()) {
      key = KeyShape.UNKNOWN;
    } else if (parts.size() > 1 && key instanceof KeyShape.Few) {
      // The other columns change the hash.
      key = Shapes.computedFrom(List.of(key));
    }
    if (key instanceof KeyShape.Unknown || key instanceof KeyShape.Input) {
      Optional.ofNullable(gapInPlanOf(call)).ifPresent(reason -> cutOff(call, reason));
    }
    Shuffle.Kind kind =
        switch (exchange.purpose()) {
          case REPARTITION -> Shuffle.Kind.REPARTITION;
          case RANGE, SORT -> Shuffle.Kind.RANGE;
          case GROUP -> Shuffle.Kind.GROUP;
          case COMBINE -> Shuffle.Kind.COMBINING;
          case WINDOW -> parts.isEmpty() ? Shuffle.Kind.WHOLE_WINDOW : Shuffle.Kind.WINDOW;
          case JOIN -> Shuffle.Kind.JOIN;
          case UNHINTED_JOIN -> Shuffle.Kind.UNHINTED_JOIN;
        };
    Integer count = exchange.count();
    Integer partitions = count == null ? configuredPartitions() : count > 0 ? count : null;
    List<String> columns =
        exchange.keys().stream().map(Expr::outputName).filter(Objects::nonNull).toList();
    return new Shuffle(
        call.site(), exchange.operator(), kind, Shuffle.Api.DATASET, key, columns, partitions);
  }

  /**
   * Why a Dataset or a column upstream of the call is not known, if that is for a limit of ours.
   */
  private @Nullable String gapInPlanOf(Origin.Call call) {
    Predicate<Value> planned = value -> value.any(this::isPartOfPlan);
    Value gap =
        Terms.find(
            call.inputs(),
            value ->
                planned.test(value)
                    && (value instanceof Either
                        || isUnseenColumn(value)
                        || Terms.cutOffIn(List.of(value), any -> false) != null),
            value -> planned.test(value) || value.any(each -> each.type().isArray()));
    if (gap instanceof Either) {
      return "a Dataset or a column on the way is one of several, which are not told apart";
    }
    String reason =
        Terms.cutOffIn(gap == null ? call.spreadArguments() : List.of(gap), any -> false);
    return reason == null && gap != null ? "a column comes from code that is out of sight" : reason;
  }

  private boolean isUnseenColumn(Value value) {
    return value instanceof Instance column
        && column.call() == null
        && knowledge.role(column.type().name()) == TypeFact.Role.EXPRESSION;
  }

  private boolean isPartOfPlan(Instance value) {
    TypeFact.Role role = knowledge.role(value.type().name());
    return role == TypeFact.Role.DATASET
        || role == TypeFact.Role.PLAN
        || role == TypeFact.Role.EXPRESSION;
  }

  private void cutOff(Origin.Call shuffle, String reason) {
    cutOffs.accept(
        new CutOff(
            shuffle.site(),
            "the key of " + shuffle.name() + "() is known only in part: " + reason));
  }

  private @Nullable Integer configuredPartitions() {
    Value option = options.apply(PARTITIONS_OPTION);
    String text = option == null ? String.valueOf(DEFAULT_PARTITIONS) : Texts.of(option);
    return text.matches("[1-9]\\d{0,8}") ? Integer.valueOf(text) : null;
  }
}
