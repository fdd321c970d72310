package dev.sparklint.spark.effects;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each method does when called with anything, worked out once. It takes over where a task's
 * own trace stops, so that depth and recursion hide nothing and the cost stays linear in the call
 * graph.
 */
public final class Summaries {
  private static final Run.Budget BUDGET = new Run.Budget(1, 200, 5_000);

  /** Behind more undecided conditions than this, no rule would report what it found. */
  private static final int MOST_DOUBTS = 2;

  /** A kind of effect to look for, and the calls through which it counts. Compared by identity. */
  public static final class Query {
    private final Predicate<Effect> wanted;
    private final Predicate<Site> passable;

    public Query(Predicate<Effect> wanted, Predicate<Site> passable) {
      this.wanted = wanted;
      this.passable = passable;
    }

    public static Query of(Effect.Kind kind) {
      return new Query(effect -> effect.kind() == kind, site -> !site.is(Circumstance.GUESSED));
    }

    public boolean matches(Effect effect) {
      return wanted.test(effect) && passable.test(effect.site());
    }
  }

  private record Caller(MethodShape method, Site site) {}

  /** The way from a method to the nearest wanted effect: its own, or on through a call. */
  private record Way(Effect effect, @Nullable Site call, @Nullable Way onward) {}

  private final Tracer tracer;
  private final Map<MethodShape, List<Effect>> effects = new LinkedHashMap<>();
  private final Map<MethodShape, List<Caller>> callers = new HashMap<>();
  private final Set<Object> keysChanged = new HashSet<>();
  private final Map<Query, Map<MethodShape, Way>> ways = new HashMap<>();

  private final List<Deque<MethodShape>> byDoubts =
      Stream.<Deque<MethodShape>>generate(ArrayDeque::new).limit(MOST_DOUBTS + 1L).toList();

  public Summaries(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Summarises the methods and what they lead to, surest first. Called once, after all traces. */
  public void cover(List<EffectRecorder.SkippedCall> calls) {
    calls.forEach(call -> enqueue(call, call.site().guardDepth()));
    summariseQueued();
  }

  /** The same for methods that certainly run. */
  public void coverMethods(List<MethodShape> methods) {
    byDoubts.get(0).addAll(methods);
    summariseQueued();
  }

  private void summariseQueued() {
    for (int doubts = 0; doubts <= MOST_DOUBTS; doubts++) {
      Deque<MethodShape> open = byDoubts.get(doubts);
      while (!open.isEmpty()) {
        MethodShape method = open.poll();
        if (!effects.containsKey(method)) {
          EffectRecorder recorder = summarise(method);
          effects.put(method, recorder.effects());
          keysChanged.addAll(recorder.keysChanged());
          for (EffectRecorder.SkippedCall call : recorder.skipped()) {
            callers
                .computeIfAbsent(call.method(), key -> new ArrayList<>())
                .add(new Caller(method, call.site()));
            enqueue(
                call,
                doubts + call.site().guardDepth() + (call.site().stack().get(0).guarded() ? 1 : 0));
          }
        }
      }
    }
  }

  private void enqueue(EffectRecorder.SkippedCall call, int doubts) {
    int all = doubts + (call.site().is(Circumstance.GUESSED) ? MOST_DOUBTS : 0);
    if (all <= MOST_DOUBTS) {
      byDoubts.get(all).add(call.method());
    }
  }

  private EffectRecorder summarise(MethodShape method) {
    EffectRecorder recorder = new EffectRecorder(tracer.program(), tracer.knowledge());
    Body body = method.body();
    if (body != null) {
      int mark = tracer.store().mark();
      Frame entry = Frame.entry(Run.ofSummary(recorder, BUDGET), body.place());
      tracer.runAlone(method, body, new Origin.TaskInput(false), entry);
      tracer.store().undo(mark);
    }
    return recorder;
  }

  public Stream<Effect> allEffects() {
    return effects.values().stream().flatMap(List::stream);
  }

  /** The fields and properties that any summarised method changes. */
  public Set<Object> keysChanged() {
    return keysChanged;
  }

  /** The nearest wanted effect behind each of the calls, with the whole call path. */
  public List<Effect> behind(List<EffectRecorder.SkippedCall> calls, Query query) {
    List<Effect> found = new ArrayList<>();
    Map<MethodShape, Way> nearest =
        calls.isEmpty() ? Map.of() : ways.computeIfAbsent(query, this::search);
    Set<Effect> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    for (EffectRecorder.SkippedCall call : calls) {
      Way way = nearest.get(call.method());
      if (way != null && query.passable.test(call.site()) && reached.add(way.effect())) {
        Site site = call.site();
        for (Way step = way; step != null && step.call() != null; step = step.onward()) {
          site = step.call().calledFrom(site);
        }
        found.add(way.effect().calledFrom(site));
      }
    }
    return found;
  }

  /** One breadth-first search backwards from all methods that have the effect themselves. */
  private Map<MethodShape, Way> search(Query query) {
    Map<MethodShape, Way> found = new LinkedHashMap<>();
    effects.forEach(
        (method, own) -> {
          for (Effect effect : own) {
            if (query.matches(effect)) {
              found.putIfAbsent(method, new Way(effect, null, null));
            }
          }
        });
    Deque<MethodShape> open = new ArrayDeque<>(found.keySet());
    while (!open.isEmpty()) {
      MethodShape callee = open.poll();
      Way onward = Objects.requireNonNull(found.get(callee));
      for (Caller caller : callers.getOrDefault(callee, List.of())) {
        if (query.passable.test(caller.site()) && !found.containsKey(caller.method())) {
          found.put(caller.method(), new Way(onward.effect(), caller.site(), onward));
          open.add(caller.method());
        }
      }
    }
    return found;
  }
}
