package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds where a task reads the iterator that Spark gave it, after it has read it to its end. */
final class Iterators implements Observer {
  private final Knowledge knowledge;
  private final Store store;
  private final Consumer<Effect> effects;
  private final Map<Instance, Cell> drained = new HashMap<>();
  private final Set<List<Place>> earlierReads = new HashSet<>();
  private final Set<Place> earlierPlaces = new HashSet<>();
  private boolean reported;

  /** The inputs whose next loop is that of a generator, which reads nothing by itself. */
  private final Set<Instance> generatorInputs = new HashSet<>();

  private final Set<Place> generatorLoops = new HashSet<>();

  Iterators(Tracer tracer, Consumer<Effect> effects) {
    this.knowledge = tracer.knowledge();
    this.store = tracer.store();
    this.effects = effects;
  }

  static boolean isLazy(Origin.Call call) {
    return call.is(Tag.LAZY_STEP) || call.is(Tag.LAZY_VIEW);
  }

  static boolean isIterator(Instance value, Knowledge knowledge) {
    return knowledge.is(value.type().name(), Tag.READ_ONCE);
  }

  /** The value, then each thing that it hands on as it is read. */
  static List<Instance> chainOf(Instance value) {
    List<Instance> chain = new ArrayList<>();
    for (Deque<Instance> open = new ArrayDeque<>(List.of(value)); !open.isEmpty(); ) {
      Instance step = open.poll().uncast();
      chain.add(step);
      Origin.Call call = step.call();
      if (call != null && isLazy(call)) {
        call.inputs().stream()
            .filter(
                input ->
                    input instanceof Instance given
                        && (!(given.origin() instanceof Origin.Closure) || isIterable(given)))
            .forEach(input -> open.add((Instance) input));
      } else if (step.origin() instanceof Origin.Closure view
          && isIterable(step)
          && view.captured().size() == 1
          && view.captured().get(0) instanceof Instance viewed) {
        open.add(viewed);
      }
    }
    return chain;
  }

  private static boolean isIterable(Instance closure) {
    return closure.type().name().equals(Iterable.class.getName());
  }

  private @Nullable Instance givenBehind(Value value) {
    return value instanceof Instance one
        ? chainOf(one).stream()
            .filter(
                each ->
                    each.origin() instanceof Origin.TaskInput input
                        && (input.partition() || isIterator(each, knowledge)))
            .findFirst()
            .orElse(null)
        : null;
  }

  @Override
  public void called(Origin.Call call, Value result) {
    if (call.is(Tag.GENERATES)) {
      call.inputs().stream()
          .map(this::givenBehind)
          .filter(Objects::nonNull)
          .forEach(generatorInputs::add);
    }
    boolean drains = call.is(Tag.DRAINS) || call.is(Tag.GATHERS);
    if (drains || call.is(Tag.ADVANCES) || call.is(Tag.LAZY_STEP)) {
      call.inputs().stream()
          .map(this::givenBehind)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(given -> read(given, call.method().display(), call.site(), drains, Set.of()));
    }
  }

  @Override
  public void loopEnded(Value condition, Site site) {
    Instance test = condition instanceof Instance one ? one : null;
    Origin.Call asking = test == null ? null : test.call();
    if (test != null
        && test.origin() instanceof Origin.Computed more
        && more.operator() == Operator.HAS_NEXT) {
      Optional.ofNullable(givenBehind(more.operands().get(0)))
          .filter(given -> !isOfGenerator(given, site))
          .ifPresent(given -> read(given, "the loop", site, true, Set.of()));
    } else if (asking != null && asking.is(Tag.ASKS_FOR_MORE) && asking.receiver() != null) {
      Optional.ofNullable(givenBehind(asking.receiver()))
          .ifPresent(given -> drain(given, new Step("the loop", site.place())));
    }
  }

  void returned(Value result, Site function) {
    Optional.ofNullable(givenBehind(result))
        .ifPresent(
            given -> read(given, "the result", function, false, Set.of(Effect.Sign.RETURNED)));
  }

  private void read(
      Instance given, String what, Site site, boolean drains, Set<Effect.Sign> signs) {
    Cell cell = drained.get(given);
    // Code that has read before, in a loop or behind a test of state, may get here only if there is
    // more.
    boolean again =
        !earlierReads.add(site.places())
            || (site.is(Circumstance.CONDITIONAL) && earlierPlaces.contains(site.place()));
    earlierPlaces.add(site.place());
    if (cell != null
        && Either.refined(Objects.requireNonNull(cell.value())) instanceof Literal state
        && state.value() instanceof Step first) {
      if (!again && !reported) {
        effects.accept(
            new Effect(Effect.Kind.DRAINED_READ, what, "", site, new Effect.Other(first), signs));
        reported = true;
      }
    } else if (drains) {
      drain(given, new Step(what, site.place()));
    }
  }

  private boolean isOfGenerator(Instance given, Site loop) {
    if (generatorInputs.remove(given)) {
      generatorLoops.add(loop.place());
    }
    return generatorLoops.contains(loop.place());
  }

  private void drain(Instance given, Step how) {
    store.set(drained.computeIfAbsent(given, key -> Cell.ofNote()), Literal.of(how));
  }
}
