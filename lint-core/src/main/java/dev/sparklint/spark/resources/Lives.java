package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Buffer;
import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.source.Step;
import dev.sparklint.spark.effects.CatalogConditions;
import dev.sparklint.spark.effects.Owner;
import dev.sparklint.spark.effects.Owners;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who made each resource of one task, who shares it, and when it is written, flushed and closed.
 */
final class Lives implements Observer {
  private static final String CLOSEABLE = "java.lang.AutoCloseable";

  /** The conditions of the task's undecided branches. */
  final List<Value> conditions = new ArrayList<>();

  /** The fields that it assigns other than to fill them on first use. */
  final Set<FieldShape> reassigned = new HashSet<>();

  private final Knowledge knowledge;
  private final Store store;
  private final Owners owners;
  private final boolean wholeTask;
  private final Map<Instance, Life> lives = new LinkedHashMap<>();

  /** {@code wholeTask} is false for one method, whose fields and arguments outlast it. */
  Lives(Tracer tracer, boolean wholeTask) {
    this.wholeTask = wholeTask;
    this.knowledge = tracer.knowledge();
    this.store = tracer.store();
    this.owners = new Owners(knowledge);
  }

  List<Life> all() {
    return List.copyOf(lives.values());
  }

  Life of(Instance object) {
    return lives.computeIfAbsent(object.uncast(), Life::new);
  }

  Owner ownerOf(Instance object) {
    return owners.inTask(object, null);
  }

  boolean isCloseable(Instance object) {
    String type = object.type().name();
    return knowledge.program().isSubtype(type, CLOSEABLE) || knowledge.is(type, Tag.SHUTS_DOWN);
  }

  /** The object and the streams that it wraps, outermost first. */
  List<Instance> layers(Instance outer) {
    List<Instance> layers = new ArrayList<>(List.of(outer));
    Optional.ofNullable(wrappedBy(outer.uncast().call()))
        .ifPresent(inner -> inner.instances().forEach(each -> layers.addAll(layers(each))));
    return layers;
  }

  private @Nullable Value wrappedBy(Origin.@Nullable Call call) {
    return call != null
            && call.method().isConstructor()
            && !call.arguments().isEmpty()
            && call.method().owner().startsWith("java.")
            && knowledge.is(call.method().owner(), Tag.WRAPS_STREAM)
            && knowledge.is(call.method().parameters().get(0), Tag.WRAPS_STREAM)
        ? call.arguments().get(0)
        : null;
  }

  /** The same with what gave it out and has to stay open, as a statement's connection. */
  List<Instance> supports(Instance object) {
    List<Instance> supports = new ArrayList<>();
    for (Instance layer : layers(object)) {
      supports.add(layer);
      Origin.Call call = layer.call();
      if (call != null && call.receiver() instanceof Instance giver && isCloseable(giver)) {
        supports.addAll(supports(giver));
      }
    }
    return supports;
  }

  @Override
  public void called(Origin.Call call, Value result) {
    Value receiver = call.receiver();
    Value closed =
        call.is(Tag.CLOSES)
            ? receiver
            : call.is(Tag.CLOSES_ARGUMENT) && !call.arguments().isEmpty()
                ? call.arguments().get(0)
                : null;
    if (closed != null) {
      closed
          .instances()
          .forEach(
              object ->
                  layers(object)
                      .forEach(
                          layer ->
                              close(
                                  layer,
                                  new Life.Close(
                                      call.method().display(),
                                      call.site(),
                                      isSure(closed, call.site())))));
    }
    for (Instance object : receiver == null ? List.<Instance>of() : receiver.instances()) {
      if (closed == null && isCloseable(object) && !call.is(Tag.SURVIVES_CLOSE)) {
        supports(object)
            .forEach(
                each ->
                    of(each)
                        .uses
                        .add(
                            new Life.Use(
                                new Step(call.method().display(), call.site().place()),
                                call.site(),
                                null)));
      }
      written(object, call);
    }
    if (wrappedBy(call) == null && !onlyHandsOn(call) && !lives.isEmpty()) {
      // The functions among them have been traced.
      escape(Terms.heldBy(call.arguments(), each -> !(each.origin() instanceof Origin.Closure)));
    }
    if (result instanceof Instance made
        && made.isResultOf(call)
        && knowledge.buffer(made.type().name()) != null) {
      // From now on it is seen to escape.
      Life life = of(made);
      boolean flagged = call.arguments().stream().anyMatch(each -> each.isNull() || is(each, true));
      life.begun =
          (!flagged
                  && Objects.requireNonNull(knowledge.buffer(made.type().name()))
                      .begunBy()
                      .contains(call.name()))
              ? call
              : life.begun;
    }
  }

  /** The trace still knows the object when it comes back, as from an Optional. */
  private static boolean onlyHandsOn(Origin.Call call) {
    Flow flow = call.known().flow();
    return flow != null
        && (flow.returns() == Flow.Returns.ARGUMENT || flow.returns() == Flow.Returns.HOLDER);
  }

  private static boolean isSure(Value closed, Site site) {
    return !site.is(Circumstance.CONDITIONAL)
        || closed.instances().stream().map(Instance::holder).distinct().count() == 1;
  }

  private void close(Instance object, Life.Close close) {
    Life life = of(object);
    life.closes.add(close);
    store.set(life.closed, Literal.of(close));
  }

  private void written(Instance outer, Origin.Call call) {
    Origin.Call giver = outer.call();
    if (giver != null
        && giver.receiver() instanceof Instance sender
        && lives.containsKey(sender)
        && of(sender).fills.stream().anyMatch(outer::isResultOf)
        && !isCloseable(outer)) {
      // It waits for the receipt of a send.
      finish(of(sender), call.site());
    }
    boolean flushes = false;
    for (Instance layer : layers(outer)) {
      Buffer buffer = knowledge.buffer(layer.type().name());
      if (buffer == null) {
        continue;
      }
      Life life = of(layer);
      Origin.Call made = layer.call();
      flushes |=
          buffer.autoFlushedBy().contains(call.name())
              && made != null
              && made.arguments().stream().anyMatch(each -> is(each, true));
      if (buffer.begunBy().contains(call.name())
          && call.arguments().stream().anyMatch(each -> is(each, false))) {
        life.begun = call;
      } else if (buffer.finishedBy().contains(call.name())) {
        // A statement gives its own connection back.
        supports(layer).stream()
            .filter(
                each ->
                    each == layer
                        || (buffer.equals(knowledge.buffer(each.type().name()))
                            && of(each).begun != null))
            .forEach(each -> finish(of(each), call.site()));
      } else if (buffer.filledBy().contains(call.name())
          && (made == null
              || made.method().parameters().stream()
                  .limit(1)
                  .noneMatch(buffer.passesOnTo()::contains))) {
        fill(life, call);
        if (flushes && buffer.finishedBy().contains("flush")) {
          finish(life, call.site());
        }
      }
    }
    if (call.known().has(LibraryEffect.Kind.WRITE)) {
      boolean commits =
          call.arguments().stream().anyMatch(sql -> Texts.of(sql).matches("(?is)\\s*commit\\b.*"));
      for (Life life :
          supports(outer).stream().map(this::of).filter(each -> each.begun != null).toList()) {
        if (commits) {
          finish(life, call.site());
        } else if (CatalogConditions.writes(call)) {
          fill(life, call);
        }
      }
    }
    if (giver == null && !outer.isExact() && call.receiver() == outer && endsAnything(call)) {
      lives.values().forEach(life -> life.escaped = true);
    }
  }

  /** An object of unknown origin may be any of them under another name. */
  private boolean endsAnything(Origin.Call call) {
    return knowledge.catalog().buffer().stream()
        .anyMatch(buffer -> buffer.finishedBy().contains(call.name()));
  }

  private static boolean is(Value value, boolean truth) {
    return value instanceof Literal flag && Boolean.valueOf(truth).equals(flag.value());
  }

  private void fill(Life life, Origin.Call call) {
    life.fills.add(call);
    store.set(life.pending, Literal.of(true));
  }

  private void finish(Life life, Site site) {
    life.finishes.add(site);
    store.set(life.pending, Literal.NULL);
  }

  /** Whether it is the task's own, or its copy of the driver's. */
  boolean endsWithTask(Instance object) {
    Owner owner = ownerOf(object);
    return owner instanceof Owner.Own || owner instanceof Owner.Captured;
  }

  void escapeAll(List<Value> holders) {
    if (!lives.isEmpty()) {
      escape(Terms.heldBy(holders, any -> true));
    }
  }

  private void escape(List<Instance> objects) {
    objects.stream()
        .filter(this::isCloseable)
        .flatMap(each -> supports(each).stream())
        .forEach(each -> of(each).escaped = true);
  }

  @Override
  public void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    if (owner != null && isCloseable(owner) && !isInClose(site)) {
      of(owner)
          .uses
          .add(new Life.Use(new Step(site.routine().display(), site.place()), site, field));
    }
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    if (owner == null || !wholeTask || !endsWithTask(owner)) {
      escapeAll(List.of(value));
    }
    if (!site.is(Circumstance.SETTING_UP)
        && !site.place().member().endsWith("#" + MethodRef.CONSTRUCTOR)) {
      reassigned.add(field);
    }
    if (!value.isNull()) {
      lives.values().forEach(life -> life.replacedIn(field, site.routine()));
    }
    if (owner != null && !value.any(each -> each.origin() instanceof Origin.Computed)) {
      spoil(owner, field, site);
    }
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    escapeAll(inputs);
    Instance.Holder holder = target.holder();
    if (reset && holder != null && holder.parent() != null && holder.field() != null) {
      spoil(holder.parent(), holder.field(), site);
    }
  }

  /** A class of the project's is closed by what its {@code close()} changes. */
  private void spoil(Instance owner, FieldShape field, Site site) {
    if (isInClose(site) && isCloseable(owner)) {
      of(owner).spoiled.add(field);
      close(owner, new Life.Close(site.routine().display(), site, true));
    }
  }

  private static boolean isInClose(Site site) {
    return site.place().member().endsWith("#close");
  }

  @Override
  public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
    if (!lives.isEmpty()) {
      // A function that is not entered is not among the inputs.
      escape(methods.isEmpty() ? List.copyOf(lives.keySet()) : Terms.heldBy(inputs, any -> true));
    }
  }

  @Override
  public void tested(Value condition) {
    conditions.add(condition);
  }
}
