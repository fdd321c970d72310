package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.spark.serialization.Serialization;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Watches code run as a task and keeps what it does. */
public final class EffectRecorder implements Observer {
  private static final Set<String> OBJECT_METHODS =
      Set.of("toString", "hashCode", "equals", "getClass");
  private static final Pattern TOLERATES_NULL =
      Pattern.compile(
          "is(Not)?(Null|Empty|Blank).*|nonNull|ofNullable|fromNullable|apply|equals|hash(Code)?|closeQuietly|trace|debug|info|warn|error");

  /** A call that the trace did not enter. */
  public record SkippedCall(MethodShape method, Site site) {}

  private final Program program;
  private final Knowledge knowledge;
  private final Owners owners;
  private final Excuses excuses;
  private final StateChanges changes;
  private final Map<List<?>, Effect> effects = new LinkedHashMap<>();
  private final Map<List<Object>, SkippedCall> skipped = new LinkedHashMap<>();
  private final Set<FieldShape> fieldsRead = new HashSet<>();
  private final Set<Place> readPlaces = new HashSet<>();

  private boolean hasEmptiedReads;
  private int notes;

  public EffectRecorder(Program program, Knowledge knowledge) {
    this.program = program;
    this.knowledge = knowledge;
    this.owners = new Owners(program, knowledge);
    this.excuses = new Excuses(owners);
    this.changes = new StateChanges(owners, this::add);
  }

  /**
   * A new list. A number that the task also assigns is a counter or a cache, whose start at zero is
   * meant.
   */
  public List<Effect> effects() {
    List<Effect> all = new ArrayList<>(effects.values());
    all.removeIf(excuses::cover);
    if (hasEmptiedReads) {
      all.removeIf(
          effect ->
              effect.kind() == Effect.Kind.EMPTIED_READ
                  && effect.mild()
                  && changes.fieldsSet().contains(effect.target()));
    }
    return all;
  }

  @Override
  public int notes() {
    return notes;
  }

  public List<SkippedCall> skipped() {
    return List.copyOf(skipped.values());
  }

  public Serialization.FieldUse fieldUse() {
    return new Serialization.FieldUse(fieldsRead, changes.fieldsSet());
  }

  /** The fields and properties that it assigns or whose contents it changes, on any object. */
  public Set<Object> keysChanged() {
    return changes.keysChanged();
  }

  /** The keys that it asks of a static map; an empty key stands for any. */
  public Set<String> keysAsked(SharedState map) {
    return changes.keysAsked().getOrDefault(map, Set.of());
  }

  /** Where it reads a field or uses an object. */
  public Set<Place> readPlaces() {
    return readPlaces;
  }

  private void add(
      Effect.Kind kind,
      String what,
      String detail,
      Site site,
      @Nullable Object target,
      boolean mild) {
    add(new Effect(kind, what, detail, site, target, mild));
  }

  private void add(Effect effect) {
    Effect.Kind kind = effect.kind();
    List<Place> path =
        kind == Effect.Kind.STATIC_READ
            ? List.of()
            : List.of(effect.site().stack().get(0).place(), effect.site().place());
    notes += kind == Effect.Kind.STATIC_READ && effect.mild() ? 0 : 1;
    hasEmptiedReads |= kind == Effect.Kind.EMPTIED_READ;
    effects.merge(
        Arrays.asList(kind, effect.target(), path),
        effect,
        (old, now) -> now.guardDepth() < old.guardDepth() ? now : old);
  }

  @Override
  public void called(Origin.Call call, Value result) {
    excuses.called(call);
    changes.called(call);
    TypeFact fact = call.receiver() == null ? null : knowledge.roleFact(call.method().owner());
    TypeFact.Role role =
        fact == null
                || fact.harmless().contains(call.name())
                || OBJECT_METHODS.contains(call.name())
            ? null
            : fact.role();
    String what = call.method().display();
    if (call.receiver() != null
        && call.receiver().isNull()
        && role != null
        && role.isDriverOnly()) {
      forgetEmptiedReadsAt(call.site());
    } else if ((call.receiver() == null || !call.receiver().isNull())
        && hasEmptiedReads
        && TOLERATES_NULL.matcher(call.name()).matches()) {
      forgetEmptiedReadsAt(call.site());
    }
    if (role != null && role.isDriverOnly()) {
      add(
          Effect.Kind.DRIVER_API,
          what,
          TypeRef.simpleName(call.method().owner()),
          call.site(),
          null,
          false);
    } else if (role == TypeFact.Role.THREAD_UNSAFE
        && call.receiver() != null
        && !call.site().is(Circumstance.LOCKED)
        && !Harmless.isChosenByThread(call.receiver())) {
      for (Instance shared : call.receiver().instances()) {
        if (owners.inTask(shared, null) instanceof Owner.Static whose) {
          add(
              Effect.Kind.UNSAFE_STATIC_USE,
              what,
              shared.type().simpleName(),
              call.site(),
              whose.state(),
              false);
        }
      }
    }
    for (LibraryEffect entry : call.known().effects()) {
      if (CatalogConditions.applies(entry, call)) {
        described(entry, call, what);
      }
    }
  }

  private void forgetEmptiedReadsAt(Site site) {
    effects
        .values()
        .removeIf(
            effect ->
                effect.kind() == Effect.Kind.EMPTIED_READ
                    && effect.site().place().equals(site.place()));
  }

  private void described(LibraryEffect entry, Origin.Call call, String what) {
    Site site = call.site();
    String detail = Objects.requireNonNullElse(entry.what(), "write");
    boolean own =
        call.receiver() instanceof Instance receiver
            && receiver.execution().isTask()
            && (receiver.isExact() || CatalogConditions.isCall(receiver, "copy", "copyAndReset"))
            && receiver.holder() == null;
    String property = call.arguments().isEmpty() ? null : call.arguments().get(0).text();
    switch (entry.kind()) {
      case WRITE -> {
        if (!Harmless.touchesOwnTemporaryFile(call)
            && !Harmless.usesPrivateDatabase(call)
            && !excuses.writesTemporaryTable(call)) {
          add(
              Effect.Kind.EXTERNAL_WRITE,
              what,
              detail,
              site,
              null,
              CatalogConditions.looksIdempotent(entry, call) || Harmless.isSetUpOnce(call));
        }
      }
      case OPEN -> add(Effect.Kind.OPEN, what, detail, site, null, false);
      case PATH, ADDRESS -> {
        LocalResource resource =
            entry.kind() == LibraryEffect.Kind.PATH
                ? LocalResources.localPath(call)
                : LocalResources.loopback(call);
        if (resource != null) {
          add(Effect.Kind.LOCAL_RESOURCE, what, "", site, resource, false);
        }
      }
      case DRIVER_API -> add(Effect.Kind.DRIVER_API, what, "session or context", site, null, false);
      case ACCUMULATE, READ_ACCUMULATOR -> {
        if (!own) {
          add(
              entry.kind() == LibraryEffect.Kind.ACCUMULATE
                  ? Effect.Kind.ACCUMULATE
                  : Effect.Kind.ACCUMULATOR_READ,
              what,
              "",
              site,
              null,
              entry.kind() == LibraryEffect.Kind.ACCUMULATE && Harmless.collectsSet(call, program));
        }
      }
      case SET_PROPERTY -> changes.setProperty(Objects.requireNonNullElse(property, ""));
      case GET_PROPERTY -> {
        if (property != null) {
          add(Effect.Kind.STATIC_READ, what, "", site, new SharedState(null, property), true);
        }
      }
      case RANDOM, GENERATOR, SET_MASTER, SET_OPTION -> {}
    }
  }

  @Override
  public void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    if (owner != null && !owner.execution().onExecutor()) {
      fieldsRead.add(field);
    }
    if (field.type().isPrimitive()
        && value instanceof Literal literal
        && literal.emptied() == field) {
      add(Effect.Kind.EMPTIED_READ, field.toString(), literal.display(), site, field, true);
    }
    SharedState state = owner == null ? new SharedState(field, field) : null;
    if (owner != null
        && owner.holder() != null
        && owners.inTask(owner, field) instanceof Owner.Static whose) {
      state = whose.state();
    }
    readPlaces.add(site.place());
    if (state != null && !(field.is(Trait.FINAL) && field.type().isScalar())) {
      boolean unset =
          value.options().stream()
              .allMatch(
                  option ->
                      option.isNull()
                          || (option instanceof Instance each
                              && each.origin() instanceof Origin.MaybeSet));
      add(Effect.Kind.STATIC_READ, field.toString(), "", site, state, !unset);
    }
  }

  @Override
  public void used(Value value, Site site) {
    readPlaces.add(site.place());
    if (value instanceof Literal literal
        && literal.emptied() != null
        && literal.isNull()
        && !site.body().display().endsWith(".toString()")
        && !mayHaveRuledOutNull(site, literal.emptied())) {
      add(
          Effect.Kind.EMPTIED_READ,
          literal.emptied().toString(),
          "null",
          site,
          literal.emptied(),
          false);
    }
  }

  /**
   * A method that tests the field for null knows of it, in branches that we may not see through.
   */
  private static boolean mayHaveRuledOutNull(Site site, FieldShape field) {
    return site.guarded()
        && Nodes.any(
            site.body().code(),
            node ->
                node instanceof Node.Operation test
                    && test.operator() == Operator.EQUAL
                    && test.operands().stream()
                        .anyMatch(
                            each ->
                                each instanceof Node.ReadField read
                                    && read.name().equals(field.name())));
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    changes.wrote(owner, field, value, site);
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    changes.changed(target, inputs, reset, site);
  }

  @Override
  public void skipped(MethodShape method, List<Value> inputs, Site site) {
    skipped.putIfAbsent(List.of(method, site.circumstances()), new SkippedCall(method, site));
  }
}
