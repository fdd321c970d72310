package dev.sparklint.spark.lineage;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Action;
import dev.sparklint.ir.Operator;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows RDDs and Datasets back from each action to the functions that it runs. */
public final class Lineage {
  private static final Object TASKS = "tasks";
  private static final Object NAMED_PARENTS = "named parents";
  private static final Object PERSISTED = "persisted";
  private static final Object COMPUTED = "computed";

  private static final Pattern CACHE_TABLE =
      Pattern.compile("(?i)\\s*cache\\s+(lazy\\s+)?table\\s+\\S+\\s*$");

  private final Knowledge knowledge;
  private final Store store;
  private final Names names;
  private final UdfCalls udfCalls;
  private final Map<Shipment, Usage> usages = new HashMap<>();

  private int resets;

  public Lineage(Knowledge knowledge, Store store) {
    this.knowledge = knowledge;
    this.store = store;
    this.names = new Names(store);
    this.udfCalls = new UdfCalls(knowledge, this);
  }

  public Names names() {
    return names;
  }

  public Usage usage(Shipment task) {
    return usages.computeIfAbsent(task, key -> new Usage());
  }

  /** The functions before this one in its stage, which travel with it as one graph of objects. */
  public List<Shipment> earlierInStage(Shipment task) {
    List<Shipment> earlier = new ArrayList<>();
    Origin.Call call = task.call();
    while (call != null && !shuffles(call) && Records.source(call) instanceof Instance input) {
      earlier.addAll(tasksOf(input));
      call = input.call();
    }
    return earlier;
  }

  /** The lazy functions of the call that made the value. */
  static List<Shipment> tasksOf(Instance made) {
    return Cell.notes(made.peek(TASKS), Shipment.class);
  }

  /** Those of every step upstream too. */
  public Set<Shipment> tasksBehind(Value value) {
    return new Walk(false, false).from(value).keySet();
  }

  private static boolean shuffles(Origin.Call call) {
    SparkOperator operator = call.known().operator();
    return operator != null && operator.shuffle() != null;
  }

  /** Takes note of a call into Spark, and returns the lazy functions that it may run. */
  public Set<Shipment> called(Origin.Call call, List<Shipment> tasks, Value result) {
    SparkOperator operator = call.known().operator();
    String text = call.arguments().isEmpty() ? null : call.arguments().get(0).text();
    if (result instanceof Instance made && made.isResultOf(call)) {
      made.cell(TASKS)
          .initialize(
              Either.ofAll(tasks.stream().filter(Shipment::isLazy).map(Literal::of).toList()));
      if (call.is(Tag.NAMES_FUNCTIONS)) {
        linkNames(
            call,
            call.spreadArguments().stream().map(Texts::of).collect(Collectors.joining(" ")),
            made);
      }
      if (call.is(Tag.REGISTERS_UDF) && text != null) {
        names.addFunction(text, made);
      }
    }
    udfCalls.called(call);
    Value source = Records.source(call);
    SparkOperator.Timing timing = operator == null ? null : operator.timing();
    if (timing == SparkOperator.Timing.VIEW && text != null) {
      names.addView(text, source);
    } else if (timing == SparkOperator.Timing.PERSIST || timing == SparkOperator.Timing.UNPERSIST) {
      // A catalog is given the name of a view.
      for (Value each : text == null ? List.of(source) : names.viewsIn(text).values()) {
        setPersisted(each, timing == SparkOperator.Timing.PERSIST);
      }
    } else if (call.is(Tag.NAMES_VIEWS) && text != null && CACHE_TABLE.matcher(text).lookingAt()) {
      names.viewsIn(text).values().forEach(view -> setPersisted(view, true));
    } else if (call.is(Tag.RESETS_ACCUMULATOR)) {
      resets++;
    } else if (timing == SparkOperator.Timing.SAMPLES
        && call.arguments().stream().noneMatch(each -> Objects.equals(each.number(), 1L))) {
      return run(
          source, new Action("the sampling pass of " + call.name() + "()", call.site()), false);
    } else if (operator != null && operator.isAction()) {
      boolean partial = timing == SparkOperator.Timing.PARTIAL_ACTION;
      if (!partial) {
        sampleSortedInput(source);
        noteLastStage(source, new HashSet<>());
      }
      return run(source, new Action(call.name() + "()", call.site()), partial);
    }
    return Set.of();
  }

  /** Makes the UDFs and views that the call's text names parents of its result. */
  public void linkNames(Origin.Call call, String text, Instance made) {
    List<Value> parents = new ArrayList<>(names.functionsIn(text).values());
    if (call.is(Tag.NAMES_VIEWS)) {
      parents.addAll(names.viewsIn(text).values());
    }
    made.cell(NAMED_PARENTS).initialize(Either.ofAll(parents.stream().map(Literal::of).toList()));
  }

  private void setPersisted(Value distributed, boolean persisted) {
    for (Instance each : distributed.instances()) {
      store.set(each.cell(PERSISTED), Literal.of(persisted));
      if (!persisted) {
        store.set(each.cell(COMPUTED), Literal.of(false));
      }
    }
    if (persisted) {
      tasksBehind(distributed).forEach(task -> usage(task).persisted = true);
    }
  }

  private void noteLastStage(Value input, Set<Instance> seen) {
    for (Instance step : input.instances()) {
      if (step.origin() instanceof Origin.Call call
          && seen.add(step)
          && isNarrow(call)
          && !isTrue(step.peek(PERSISTED))) {
        tasksOf(step).forEach(task -> usage(task).inLastStage = true);
        noteLastStage(Records.source(call), seen);
      }
    }
  }

  private boolean isNarrow(Origin.Call call) {
    return knowledge.role(call.method().owner()) == TypeFact.Role.RDD
        ? !shuffles(call) && !call.is(Tag.SETS_PARTITION_COUNT)
        : Stream.of(Tag.WORKS_ON_ROWS, Tag.KEEPS_SORT, Tag.CONVERTS, Tag.SETS_WRITER_OPTION)
            .anyMatch(call::is);
  }

  /** A Dataset's global sort samples its input when the action runs, unless a limit follows it. */
  private void sampleSortedInput(Value distributed) {
    Value each = distributed;
    while (each instanceof Instance step
        && step.origin() instanceof Origin.Call call
        && call.receiver() != null) {
      if (call.is(Tag.SORTS) && !isTrue(step.peek(COMPUTED))) {
        run(
            call.receiver(),
            new Action("the sampling pass of " + call.name() + "()", call.site()),
            false);
        return;
      }
      each = call.is(Tag.KEEPS_SORT) ? call.receiver() : null;
    }
  }

  private Set<Shipment> run(Value distributed, Action action, boolean partial) {
    Map<Shipment, Boolean> reached = new Walk(true, partial).from(distributed);
    reached.forEach(
        (task, certain) -> {
          Usage usage = usage(task);
          usage.mayHaveRun = true;
          if (certain) {
            List<Action> earlier =
                Cell.notes(
                    Either.refined(Objects.requireNonNull(usage.ranBy.value())), Action.class);
            if (usage.repeatedBy.isEmpty() && !earlier.isEmpty()) {
              usage.repeatedBy = List.of(earlier.get(0), action);
            }
            usage.countsTwice |= !earlier.isEmpty() && usage.resetsAtLastRun == resets;
            usage.resetsAtLastRun = resets;
            store.set(usage.ranBy, Literal.of(action));
          }
        });
    return reached.keySet();
  }

  TypeFact.@Nullable Role roleOf(Instance instance) {
    return knowledge.role(instance.type().name());
  }

  private static boolean isTrue(@Nullable Value note) {
    return Cell.notes(note, Boolean.class).contains(true);
  }

  /** One walk upstream. Each task maps to whether it runs on every path. */
  private final class Walk {
    private final boolean computing;
    private final boolean prunesColumns;
    private final Map<Instance, Map<Shipment, Boolean>> seen = new HashMap<>();

    Walk(boolean computing, boolean prunesColumns) {
      this.computing = computing;
      this.prunesColumns = prunesColumns;
    }

    Map<Shipment, Boolean> from(Value value) {
      if (value instanceof Instance one) {
        return fromInstance(one);
      }
      List<Map<Shipment, Boolean>> options =
          value.instances().stream().map(this::fromInstance).toList();
      Map<Shipment, Boolean> all = new LinkedHashMap<>();
      options.forEach(
          option ->
              option
                  .keySet()
                  .forEach(
                      task ->
                          all.put(
                              task,
                              options.stream()
                                  .allMatch(other -> other.getOrDefault(task, false)))));
      return all;
    }

    private Map<Shipment, Boolean> fromInstance(Instance node) {
      Map<Shipment, Boolean> reached = seen.get(node);
      if (reached != null) {
        return reached;
      }
      Map<Shipment, Boolean> found = new LinkedHashMap<>();
      seen.put(node, found);
      if (computing && keepsItsOutput(node)) {
        if (isTrue(node.peek(COMPUTED))) {
          return found;
        }
        store.set(node.cell(COMPUTED), Literal.of(true));
      }
      tasksOf(node).forEach(task -> found.put(task, !(prunesColumns && task.isUdf())));
      for (Value parent : parents(node)) {
        from(parent).forEach((task, certain) -> found.merge(task, certain, Boolean::logicalOr));
      }
      return found;
    }

    /** Later actions reuse a cache, and the shuffle files of an RDD. */
    private boolean keepsItsOutput(Instance node) {
      return isTrue(node.peek(PERSISTED))
          || (node.origin() instanceof Origin.Call call && shuffles(call));
    }

    private List<Value> parents(Instance node) {
      List<Value> parents = new ArrayList<>(Cell.notes(node.peek(NAMED_PARENTS), Value.class));
      List<Value> sources = new ArrayList<>();
      if (node.origin() instanceof Origin.Call call
          && (call.known().operator() == null || !call.known().operator().isAction())) {
        sources.addAll(call.inputs());
        Optional.ofNullable(node.peek(Instance.CONTENTS)).ifPresent(sources::add);
      } else if (node.origin() instanceof Origin.Part batch
          && batch.name().equals(Origin.Part.GIVEN_TO_CALLBACK)) {
        sources.add(batch.whole());
      } else if (node.origin() instanceof Origin.Computed cast
          && cast.operator() == Operator.CAST) {
        sources.addAll(cast.operands());
      }
      boolean expression = roleOf(node) == TypeFact.Role.EXPRESSION;
      for (Value source : sources) {
        if (source.instances().stream()
            .map(Lineage.this::roleOf)
            .anyMatch(
                role ->
                    role == TypeFact.Role.EXPRESSION
                        || (!expression
                            && role != null
                            && (role.isDistributed() || role == TypeFact.Role.PLAN)))) {
          parents.add(source);
        }
      }
      return parents;
    }
  }
}
