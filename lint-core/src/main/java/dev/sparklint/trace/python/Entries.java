package dev.sparklint.trace.python;

import dev.sparklint.ir.Header;
import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Starts a trace at a module's top level, or at a function whose callers are out of sight. */
final class Entries {
  private final Python python;
  private final Frame entry;

  Entries(Python python, Frame entry) {
    this.python = python;
    this.entry = entry;
  }

  @Nullable Value run(Modules.Function root, boolean isTop) {
    Modules.Use use = python.modules.useOf(root.module(), isTop);
    Place place = root.closure().place();
    if (isTop) {
      Imports.Loaded module =
          python.imports.open(root.module(), use, use == Modules.Use.SCRIPT, false);
      return python.call(
          Imports.topOf(module, Objects.requireNonNull(module.code)), List.of(), entry, place);
    }
    python.imports.afterUnknownCalls = true;
    Imports.Loaded module = python.imports.load(root.module(), use, false);
    admitChanges(module.object);
    List<Value> captured = new ArrayList<>(List.of(module.object));
    // A default's place is filled too, and never read.
    root.closure().captures().stream()
        .skip(1)
        .forEach(capture -> captured.add(entry.make(Slots.BOX, new Origin.Parameter(), place)));
    Instance function =
        entry.make(TypeRef.FUNCTION, new Origin.Closure(root.closure(), captured), place);
    List<Value> receiver = receiverOf(root, module, place);
    return python.invoker.call(
        function,
        anything().after(receiver).withDefaults(typedByBase(root.header(), receiver, place)),
        entry,
        place);
  }

  /** An override seldom repeats the annotations of the method that it overrides. */
  private Map<String, Value> typedByBase(Header header, List<Value> receiver, Place place) {
    Map<String, Value> typed = new HashMap<>();
    List<Header.Parameter> own = header.parameters();
    for (Classes.Info base :
        receiver.stream()
            .map(python.classes::of)
            .filter(Objects::nonNull)
            .flatMap(type -> type.lineage().stream())
            .toList()) {
      if (python.slots.peek(base.object, header.method().name()) instanceof Instance method
          && method.origin() instanceof Origin.Closure closure) {
        List<Header.Parameter> inherited = closure.code().body().header().parameters();
        for (int i = 1; i < Math.min(own.size(), inherited.size()); i++) {
          String type = inherited.get(i).type();
          if (type != null
              && !type.isEmpty()
              && own.get(i).passing() == Header.Passing.EITHER_WAY) {
            typed.putIfAbsent(
                own.get(i).name(),
                python.classes.annotate(
                    entry.make(TypeRef.UNKNOWN, new Origin.Parameter(), place),
                    type,
                    python.imports.of(closure.captured().get(0)),
                    place));
          }
        }
      }
    }
    return typed;
  }

  private Arguments anything() {
    Value any = entry.make(TypeRef.UNKNOWN, new Origin.Parameter(), null);
    return new Arguments(List.of(), any, Map.of(), any);
  }

  private List<Value> receiverOf(Modules.Function root, Imports.Loaded module, Place place) {
    String first =
        root.header().parameters().stream().map(Header.Parameter::name).findFirst().orElse("");
    Classes.Info type =
        first.matches("self|cls")
            ? python.classes.of(
                python.classes.annotate(
                    entry.untracked(TypeRef.UNKNOWN, place), root.owner(), module, place))
            : null;
    if (type == null) {
      return List.of();
    } else if (first.equals("cls")) {
      return List.of(type.object);
    }
    Instance self =
        Classes.become(entry.make(TypeRef.UNKNOWN, new Origin.Parameter(), place), type);
    if (!root.header().method().name().equals("__init__")) {
      python.classes.initialize(self, type, anything(), entry, place);
      admitChanges(self);
    }
    return List.of(self);
  }

  /** Other functions may have run before this one, and have assigned or filled what it holds. */
  private void admitChanges(Instance holder) {
    holder
        .fields()
        .forEach(
            (field, value) -> {
              if (field.is(Trait.REASSIGNED)) {
                Instance other =
                    new Instance(
                        TypeRef.UNKNOWN,
                        new Origin.MaybeSet(field),
                        holder.execution(),
                        field.place());
                python
                    .tracer
                    .store()
                    .set(holder.cell(field), value.isNull() ? other : Either.of(value, other));
              } else if (Invoker.isPlaceholder(value) || python.classes.of(holder) != null) {
                python.sequences.admitMore(value);
              }
            });
  }
}
