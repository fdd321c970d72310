package dev.sparklint.spark.driver;

import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Owner;
import dev.sparklint.spark.effects.Owners;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which state the driver sets that tasks cannot see, and reads that tasks tried to set. */
final class DriverState {
  private record Pending(Task task, Effect change) {}

  private record Lost(Object key) {}

  private final Store store;
  private final Owners owners;
  private final Map<SharedState, Cell> lostStatics = new HashMap<>();
  private final Map<SharedState, Site> writesInTrace = new LinkedHashMap<>();
  private final Map<SharedState, Site> allWrites = new LinkedHashMap<>();
  private final List<LostUpdate> lostUpdates = new ArrayList<>();

  /** Writes in methods without parameters that a static initializer calls. */
  private final Set<Place> loadedByEveryJvm = new HashSet<>();

  private final Map<FieldShape, Value> initialValues = new HashMap<>();
  private final Map<SharedState, Set<String>> keysSet = new HashMap<>();
  private boolean anyPending;

  DriverState(Store store, Owners owners) {
    this.store = store;
    this.owners = owners;
  }

  List<LostUpdate> lostUpdates() {
    return lostUpdates;
  }

  Map<SharedState, Site> allWrites() {
    return allWrites;
  }

  boolean isLoadedByEveryJvm(Site write) {
    return loadedByEveryJvm.contains(write.place());
  }

  Set<String> keysSet(SharedState state) {
    return keysSet.getOrDefault(state, Set.of());
  }

  int notes() {
    return writesInTrace.size() + lostUpdates.size();
  }

  void endTrace() {
    writesInTrace.clear();
    anyPending = false;
  }

  void shipped(Task task) {
    writesInTrace.forEach(task.driverWrites()::putIfAbsent);
  }

  void ran(Task task) {
    shipped(task);
    for (Effect change : task.recorder().effects()) {
      Cell cell = null;
      if (change.kind() == Effect.Kind.CAPTURED_CHANGE
          && change.target() instanceof Owner.Captured whose
          && !returns(task, whose.original())) {
        cell = whose.original().cell(new Lost(whose.key()));
      } else if (change.kind() == Effect.Kind.STATIC_CHANGE
          && change.target() instanceof SharedState state) {
        cell = lostStatics.computeIfAbsent(state, key -> new Cell(Execution.NONE));
      }
      if (cell != null
          && !change.mild()
          && !change.site().is(Circumstance.GUESSED)
          && cell.notes(Pending.class).stream()
              .map(earlier -> earlier.change().detail())
              .noneMatch(key -> key.isEmpty() || key.equals(change.detail()))) {
        store.add(cell, Literal.of(new Pending(task, change)));
        anyPending = true;
      }
    }
  }

  /** A task that hands its changed copy on has not lost the change. */
  private static boolean returns(Task task, Instance object) {
    Value result = task.result();
    return result != null && result.any(each -> isOrCopies(each, object) || holds(each, object));
  }

  private static boolean holds(Instance container, Instance object) {
    Value contents = container.peek(Instance.CONTENTS);
    return contents != null && contents.any(held -> isOrCopies(held, object));
  }

  private static boolean isOrCopies(Instance value, Instance object) {
    return value == object
        || (value.origin() instanceof Origin.Call made
            && (made.method().isConstructor()
                || made.name().equals("clone")
                || made.name().equals("copyOf"))
            && made.inputs().contains(object));
  }

  void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    if (!anyPending) {
      return;
    }
    if (owner != null) {
      report(owner.peek(new Lost(field)), "", site);
    }
    // Fetching a static container is not yet reading what is in it.
    SharedState state = stateOf(owner, field);
    Cell cell = lostStatics.get(state);
    if (cell != null && (field.type().isScalar() || !field.is(Trait.FINAL))) {
      report(cell.value(), "", site);
    }
  }

  /** The key is empty unless the use asks for only that one. */
  void used(Value value, String key, Site site) {
    for (Instance object : anyPending ? value.instances() : List.<Instance>of()) {
      report(object.peek(new Lost(Instance.CONTENTS)), key, site);
      Cell cell = lostStatics.get(owners.staticState(object, null));
      report(cell == null ? null : cell.value(), key, site);
    }
  }

  private void report(@Nullable Value notes, String key, Site read) {
    for (Pending pending : Cell.notes(notes, Pending.class)) {
      String changed = pending.change().detail();
      boolean otherKey = !key.isEmpty() && !changed.isEmpty() && !key.equals(changed);
      // Code that both sides run, such as a cache's lookup, expects to find only its own JVM's
      // data.
      if (!otherKey && !pending.task().recorder().readPlaces().contains(read.place())) {
        lostUpdates.add(new LostUpdate(pending.task(), pending.change(), read));
        if (!changed.isEmpty()) {
          // One finding stands for all the keys.
          return;
        }
      }
    }
  }

  void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    SharedState state = stateOf(owner, field);
    if (!site.is(Circumstance.CLASS_SETUP)) {
      overwritten(owner, field, state);
    } else if (owner == null) {
      initialValues.put(field, value);
    }
    boolean restores =
        owner == null
            && !site.is(Circumstance.CLASS_SETUP)
            && isAlike(value, initialValues.getOrDefault(field, Literal.defaultOf(field.type())));
    if (!value.isNull() && !restores) {
      set(state, null, site);
    }
  }

  /** Equal constants, or one library call that takes nothing and asks no clock. */
  private static boolean isAlike(Value first, Value second) {
    if (first instanceof Literal a && second instanceof Literal b) {
      return Objects.equals(a.value(), b.value());
    }
    return first instanceof Instance a
        && second instanceof Instance b
        && a.origin() instanceof Origin.Call one
        && b.origin() instanceof Origin.Call other
        && one.method().equals(other.method())
        && one.known().effects().isEmpty()
        && one.inputs().isEmpty()
        && other.inputs().isEmpty();
  }

  void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    SharedState state = owners.staticState(target, null);
    if (reset) {
      overwritten(target, Instance.CONTENTS, state);
    } else {
      set(state, inputs.size() == 2 ? inputs.get(0).text() : null, site);
    }
  }

  void set(@Nullable SharedState state, @Nullable String key, Site site) {
    if (site.is(Circumstance.CLASS_SETUP)) {
      if (site.body().parameters().isEmpty()) {
        loadedByEveryJvm.add(site.place());
      }
    } else if (state != null && !loadedByEveryJvm.contains(site.place())) {
      writesInTrace.putIfAbsent(state, site);
      allWrites.putIfAbsent(state, site);
      keysSet
          .computeIfAbsent(state, any -> new HashSet<>())
          .add(Objects.requireNonNullElse(key, ""));
    }
  }

  private void overwritten(@Nullable Instance owner, Object key, @Nullable SharedState state) {
    if (anyPending && owner != null) {
      store.set(owner.cell(new Lost(key)), Literal.NULL);
    }
    Cell cell = lostStatics.get(state);
    if (cell != null) {
      store.set(cell, Literal.NULL);
    }
  }

  private @Nullable SharedState stateOf(@Nullable Instance owner, FieldShape field) {
    return owner == null ? new SharedState(field, field) : owners.staticState(owner, field);
  }
}
