package dev.sparklint.trace.values;

import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One object or one number of unknown value. Identity compares them. */
public final class Instance implements Value {

  /** The key of the cell for the elements of a container or an array. */
  public static final Object CONTENTS = "contents";

  /** The key of a note on a record: the driver's collection that it is an element of. */
  public static final Object TAKEN_FROM = "taken from";

  /** The key of a note on an element that may since have left its container. */
  public static final Object MAYBE_REMOVED = "maybe removed";

  /** The key of a note on a field's default that code out of sight may have replaced. */
  public static final Object MAYBE_REPLACED = "maybe replaced";

  /**
   * How the code reached an instance.
   *
   * @param parent null for a static field
   * @param field null for an element or a view
   */
  public record Holder(@Nullable Instance parent, @Nullable FieldShape field) {}

  /** The key of the note that holds this object as one of another type. */
  private record SeenAs(String type) {}

  /** This object as it was first seen, which keeps all but the type and the fields. */
  private final Instance first;

  private final Origin origin;
  private final Execution execution;
  private final @Nullable Place place;
  private TypeRef type;
  private @Nullable Map<Object, Cell> cells;
  private @Nullable Holder holder;
  private List<Origin.Call> calls = List.of();
  private boolean consumed;
  private boolean guessed;
  private boolean tested;
  private int madeAt;

  public Instance(TypeRef type, Origin origin, Execution execution, @Nullable Place place) {
    this.type = type;
    this.origin = origin;
    this.execution = execution;
    this.place = place;
    this.first = this;
  }

  private Instance(Instance first, TypeRef type) {
    this.type = type;
    this.origin = first.origin;
    this.execution = first.execution;
    this.place = first.place;
    this.first = first;
    this.guessed = first.guessed;
  }

  /** The same object on the paths where a test or a cast has shown it to have the type. */
  public Instance seenAs(TypeRef narrower) {
    Cell known = cell(new SeenAs(narrower.name()));
    if (known.value() instanceof Instance seen) {
      return seen;
    }
    Instance seen = new Instance(first, narrower);
    known.initialize(seen);
    return seen;
  }

  @Override
  public List<Instance> instances() {
    return List.of(this);
  }

  @Override
  public boolean any(Predicate<Instance> test) {
    return test.test(this);
  }

  /** Its class if {@link #isExact}; otherwise a supertype. */
  public TypeRef type() {
    return type;
  }

  public void learnType(TypeRef better) {
    type = better;
  }

  public boolean isExact() {
    return origin instanceof Origin.Allocated
        || origin instanceof Origin.Closure
        || origin instanceof Origin.Wrapper
        || (origin instanceof Origin.Call call && call.method().isConstructor());
  }

  public Origin origin() {
    return origin;
  }

  /** The library call that made it, if one did. */
  public Origin.@Nullable Call call() {
    return origin instanceof Origin.Call call ? call : null;
  }

  @SuppressWarnings("ReferenceEquality") // Two calls at one place are still two calls.
  public boolean isResultOf(Origin.Call call) {
    return origin == call;
  }

  public Execution execution() {
    return execution;
  }

  public @Nullable Place place() {
    return place;
  }

  /** The cell for a field, for {@link #CONTENTS}, or for an analysis's own key. */
  public Cell cell(Object key) {
    if (first != this && !(key instanceof FieldShape)) {
      return first.cell(key);
    }
    if (cells == null) {
      cells = new LinkedHashMap<>(4);
    }
    Cell cell = cells.get(key);
    if (cell == null) {
      cell = key instanceof FieldShape ? Cell.ofVariable(execution) : new Cell(execution);
      cells.put(key, cell);
    }
    return cell;
  }

  /** What a cell holds, without making one. */
  public @Nullable Value peek(Object key) {
    Map<Object, Cell> known = key instanceof FieldShape ? cells : first.cells;
    Cell cell = known == null ? null : known.get(key);
    return cell == null ? null : cell.value();
  }

  Collection<Cell> cells() {
    return cells == null ? List.of() : cells.values();
  }

  /** What its fields are known to hold. */
  public Map<FieldShape, Value> fields() {
    Map<FieldShape, Value> fields = new LinkedHashMap<>();
    forEachField(fields::put);
    return fields;
  }

  /** False for most numbers and unknown objects, which have nothing to look into. */
  public boolean hasCells() {
    return cells != null;
  }

  public void forEachField(BiConsumer<FieldShape, Value> action) {
    if (cells != null) {
      for (Map.Entry<Object, Cell> entry : cells.entrySet()) {
        Value value = entry.getValue().value();
        if (value != null && entry.getKey() instanceof FieldShape field) {
          action.accept(field, value);
        }
      }
    }
  }

  public @Nullable Holder holder() {
    return first.holder;
  }

  /** This object, then those through which the code reached it. */
  public List<Instance> accessPath() {
    List<Instance> path = new ArrayList<>(4);
    Instance each = this;
    while (each != null && !path.contains(each)) {
      path.add(each);
      Holder through = each.holder();
      each = through == null ? null : through.parent();
    }
    return path;
  }

  /** Whether a task reached it through a static field or something of the driver's. */
  public boolean isShared() {
    return !type.isScalar() && accessPath().stream().anyMatch(each -> !each.execution.isTask());
  }

  public void setHolder(Holder reachedThrough) {
    first.holder = reachedThrough;
  }

  /** Library calls that set it up after it was made, such as {@code setRequestMethod}. */
  public List<Origin.Call> calls() {
    return first.calls;
  }

  public void addCall(Origin.Call call) {
    if (first.calls.isEmpty()) {
      first.calls = new ArrayList<>(2);
    }
    first.calls.add(call);
  }

  /** Whether one of several implementations that a call may run made it. */
  public boolean isGuessed() {
    return guessed;
  }

  /** Whether a branch has asked if it is Serializable, or something of a choice that has it. */
  public boolean isTested() {
    return tested;
  }

  public void markTested() {
    tested = true;
  }

  public void markGuessed() {
    guessed = true;
  }

  public void setMadeAt(int step) {
    madeAt = step;
  }

  /** The step of a run that made it, or else the object that it is a part of; 0 if none did. */
  public int madeAt(Execution run) {

    for (Instance each : accessPath()) {
      if (each.first.madeAt > 0 && each.execution == run) {
        return each.first.madeAt;
      }
    }
    return 0;
  }

  public boolean isResultOf(Tag tag) {
    return origin instanceof Origin.Call call && call.is(tag);
  }

  /** Whether it was stored, or passed to code that is out of sight. */
  public boolean isConsumed() {
    return first.consumed;
  }

  public static void consume(@Nullable Value value) {
    if (value instanceof Instance instance) {
      instance.first.consumed = true;
    } else if (value instanceof Either) {
      value.instances().forEach(Instance::consume);
    }
  }

  /** The object that a cast shows under another type, or else this one. */
  public Instance uncast() {
    return origin instanceof Origin.Computed cast
            && cast.operator() == Operator.CAST
            && cast.operands().get(0) instanceof Instance inner
        ? inner.uncast()
        : first;
  }
}
