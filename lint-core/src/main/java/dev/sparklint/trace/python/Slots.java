package dev.sparklint.trace.python;

import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fields of modules, classes, objects and boxes, each made when the code first names it. */
public final class Slots {
  public static final TypeRef BOX = TypeRef.of("builtins.cell");

  private final Python python;
  private final Map<String, Map<String, FieldShape>> byOwner = new HashMap<>();

  Slots(Python python) {
    this.python = python;
  }

  private String ownerOf(Instance holder) {
    Imports.Loaded module = python.imports.find(holder);
    Classes.Info type =
        module != null
            ? null
            : Optional.ofNullable(python.classes.describedBy(holder))
                .orElseGet(() -> python.classes.of(holder));
    return module != null
        ? module.module.name()
        : type != null ? type.name : holder.type().equals(BOX) ? "" : TypeRef.UNKNOWN.name();
  }

  private FieldShape field(Instance holder, String name, Place place) {
    String owner = ownerOf(holder);
    return byOwner
        .computeIfAbsent(owner, key -> new HashMap<>())
        .computeIfAbsent(
            name,
            key -> {
              boolean isVariable = owner.isEmpty() || python.imports.find(holder) != null;
              Place home = holder.place() != null && isVariable ? holder.place() : place;
              Set<Trait> traits =
                  python.imports.isReassigned(isVariable ? name : "." + name, home.file())
                      ? Set.of(Trait.REASSIGNED)
                      : Set.of();
              boolean bare = owner.length() <= 1 || (isVariable && holder.holder() == null);
              return new FieldShape(
                  owner,
                  name,
                  TypeRef.UNKNOWN,
                  traits,
                  place,
                  name,
                  bare ? name : TypeRef.simpleName(owner) + "." + name);
            });
  }

  /** Null unless the holder has a value for it. */
  public @Nullable FieldShape find(Instance holder, String name) {
    FieldShape field = byOwner.getOrDefault(ownerOf(holder), Map.of()).get(name);
    return field != null && holder.peek(field) != null ? field : null;
  }

  /** What it holds, without telling any observer. */
  public @Nullable Value peek(Instance holder, String name) {
    FieldShape field = find(holder, name);
    return field == null ? null : holder.peek(field);
  }

  /** Gives it a value that it has had all along, unless it has one. */
  FieldShape fill(Instance holder, String name, Supplier<Value> missing, Place place) {
    FieldShape field = field(holder, name, place);
    if (holder.peek(field) == null) {
      Value value = missing.get();
      holder.cell(field).initialize(value);
    }
    return field;
  }

  Value read(Instance holder, String name, Supplier<Value> missing, Frame frame, Place place) {
    return python.steps.read(holder, fill(holder, name, missing, place), frame, place);
  }

  void write(Instance holder, String name, Value value, boolean sure, Frame frame, Place place) {
    FieldShape field = field(holder, name, place);
    // After "total += 1" on an accumulator, the name means what it did.
    if (!(value instanceof Instance) || holder.peek(field) != value) {
      python.steps.write(holder, field, value, sure, frame, place);
    }
  }
}
