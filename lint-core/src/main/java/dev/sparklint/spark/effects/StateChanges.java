package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.SharedState;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Trait;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a task assigns or changes, whose state that is, and whether it only sets something up. */
final class StateChanges {
  private final Owners owners;
  private final Knowledge knowledge;
  private final Consumer<Effect> record;
  private final Set<String> fieldsSet = new HashSet<>();
  private final Set<String> idsChanged = new HashSet<>();

  private final Map<SharedState, Set<String>> keysAsked = new HashMap<>();

  private final List<Owner.Captured> copies = new ArrayList<>();

  StateChanges(Owners owners, Knowledge knowledge, Consumer<Effect> record) {
    this.knowledge = knowledge;
    this.owners = owners;
    this.record = record;
  }

  Set<String> fieldsSet() {
    return fieldsSet;
  }

  Set<String> idsChanged() {
    return idsChanged;
  }

  /** By static map, the keys that are asked for; an empty key stands for any. */
  Map<SharedState, Set<String>> keysAsked() {
    return keysAsked;
  }

  Owner.Captured originalOf(Effect.Copy copy) {
    return copies.get(copy.number());
  }

  boolean isChanged(Owner.Captured original) {
    return copies.contains(original);
  }

  void called(Origin.Call call) {
    SharedState state =
        call.receiver() instanceof Instance map && !map.execution().isTask()
            ? owners.staticState(map, null)
            : null;
    if (state != null) {
      String key =
          (call.name().startsWith("get") || call.name().equals("containsKey"))
                  && !call.arguments().isEmpty()
              ? call.arguments().get(0).text()
              : null;
      keysAsked
          .computeIfAbsent(state, any -> new HashSet<>())
          .add(Objects.requireNonNullElse(key, ""));
    }
  }

  void setProperty(String name) {
    idsChanged.add(SharedState.idOfProperty(name));
  }

  void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    boolean building = owner != null && Owners.isMadeByTask(owner) && owner.holder() == null;
    if (!building) {
      fieldsSet.add(field.id());
      idsChanged.add(field.id());
      Owner whose =
          owner == null
              ? new Owner.Static(owners.stateOf(field, field))
              : owners.inTask(owner, field);
      // Far down in other code, overwriting a field is that code's own set-up and no result.
      boolean accumulates =
          value instanceof Instance next && next.origin() instanceof Origin.Computed;
      boolean incidental = site.isFarDown() && !accumulates && !(whose instanceof Owner.Captured);
      // Putting a value of the driver's into a static is how an executor gets its settings.
      boolean handedOver =
          whose instanceof Owner.Static
              && value instanceof Instance given
              && !given.execution().onExecutor();
      changed(
          whose,
          field.toString(),
          field.is(Trait.TRANSIENT)
                  || incidental
                  || handedOver
                  || (owner == null && setsUpClass(value, site))
              ? Set.of(Effect.Sign.SETS_UP)
              : Set.of(),
          List.of(value),
          site);
    }
  }

  void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    Instance.Holder holder = target.holder();
    FieldShape field = holder == null ? null : holder.field();
    Owner whose = owners.inTask(target, null);
    if (whose instanceof Owner.Static shared) {
      idsChanged.add(shared.state().id());
    } else if (field != null && !Owners.isMadeByTask(target)) {
      idsChanged.add(field.id());
    }
    String what = field == null ? target.type().simpleName() : field.toString();
    boolean scratch =
        reset
            || (field != null && field.is(Trait.TRANSIENT))
            || (whose instanceof Owner.Broadcast && CallSigns.fillsSafeCache(target, inputs, site));
    Set<Effect.Sign> signs = EnumSet.noneOf(Effect.Sign.class);
    if (scratch) {
      signs.add(Effect.Sign.SETS_UP);
    }
    if (whose instanceof Owner.Static && CallSigns.fillsOnMiss(target, inputs, site)) {
      signs.add(Effect.Sign.FILLS_ON_MISS);
    }
    if (reset) {
      signs.add(Effect.Sign.EMPTIES);
    }
    if (whose instanceof Owner.Broadcast && knowledge.is(target.type().name(), Tag.ATOMIC)) {
      signs.add(Effect.Sign.ATOMIC);
    }
    changed(whose, what, signs, inputs, site);
    // Filling it on first use is over before most tasks start.
    if (whose instanceof Owner.Static shared
        && !target.execution().isTask()
        && target.call() != null
        && knowledge.is(target.type().name(), Tag.UNSAFE_TO_CHANGE)
        && !site.is(Circumstance.SETTING_UP)
        && inputs.stream().anyMatch(Terms::dependsOnRecord)) {
      record.accept(
          new Effect(
              Effect.Kind.UNSAFE_STATIC_USE,
              what,
              target.type().simpleName(),
              site,
              shared.state(),
              Set.of(Effect.Sign.ON_COLLECTION)));
    }
  }

  /** A constructor that always gives a static the same value does so in each JVM that makes one. */
  private static boolean setsUpClass(Value value, Site site) {
    return site.place().member().endsWith("#" + MethodRef.CONSTRUCTOR)
        && !isRunningTotal(value)
        && !Terms.dependsOnRecord(value);
  }

  private static boolean isRunningTotal(Value value) {
    return value instanceof Instance next
        && next.origin() instanceof Origin.Computed sum
        && sum.operator().accumulates();
  }

  private void changed(
      Owner whose, String what, Set<Effect.Sign> known, List<Value> inputs, Site site) {
    if (whose instanceof Owner.Own) {
      return;
    }
    boolean setup =
        site.is(Circumstance.ARRIVING)
            || (site.is(Circumstance.OCCASIONAL)
                && (whose instanceof Owner.Broadcast
                    ? inputs.stream().noneMatch(StateChanges::isRunningTotal)
                    : inputs.stream().noneMatch(Terms::dependsOnRecord)));
    String key = inputs.size() == 2 ? Objects.requireNonNullElse(inputs.get(0).text(), "") : "";
    Set<Effect.Sign> signs =
        setup ? EnumSet.of(Effect.Sign.SETS_UP) : EnumSet.noneOf(Effect.Sign.class);
    signs.addAll(known);
    if (whose instanceof Owner.Accumulator) {
      record.accept(new Effect(Effect.Kind.ACCUMULATE, what, "", site, null, Set.of()));
    } else if (whose instanceof Owner.Broadcast) {
      record.accept(new Effect(Effect.Kind.BROADCAST_CHANGE, what, "", site, null, signs));
    } else if (whose instanceof Owner.Static shared) {
      record.accept(new Effect(Effect.Kind.STATIC_CHANGE, what, key, site, shared.state(), signs));
    } else if (whose instanceof Owner.Captured captured) {
      if (!copies.contains(captured)) {
        copies.add(captured);
      }
      Effect.Copy copy = new Effect.Copy(copies.indexOf(captured), captured.isRecord());
      record.accept(new Effect(Effect.Kind.CAPTURED_CHANGE, what, key, site, copy, signs));
    }
  }
}
