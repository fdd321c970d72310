package dev.sparklint.trace.python;

import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods of lists, sets and dicts, and subscripts. */
final class ContainerMethods {
  private final Python python;
  private final Sequences sequences;
  private final Frame frame;
  private final Place place;

  ContainerMethods(Python python, Frame frame, Place place) {
    this.python = python;
    this.sequences = python.sequences;
    this.frame = frame;
    this.place = place;
  }

  Value call(String name, Value container, Arguments arguments) {
    Value first = arguments.orNone(0, "");
    boolean isDict = container.any(each -> each.type().equals(Sequences.DICT));
    switch (name) {
      case "append" -> sequences.add(container, List.of(first), frame, place);
      case "insert" -> {
        container.instances().forEach(each -> sequences.reorder(each, null));
        sequences.add(container, List.of(arguments.orNone(1, "")), frame, place);
      }
      case "extend" -> sequences.extend(container, first, frame, place);
      case "update" ->
          Stream.concat(
                  arguments.positional().stream(),
                  Stream.of(
                      sequences.dictOf(
                          arguments.keywords(), arguments.moreKeywords(), frame, place)))
              .forEach(other -> sequences.update(container, other, frame, place));
      case "remove" -> sequences.remove(container, null, frame, place);
      case "clear" -> {
        container.instances().forEach(each -> sequences.reorder(each, null));
        python.steps.change(container, List.of(), true, List.of(), frame, place);
      }
      case "reorder" -> container.instances().forEach(each -> sequences.reorder(each, null));
      case "pop" -> {
        Value taken =
            isDict
                ? lookUp(container, first, arguments.get(1, ""))
                : python.steps.elementOf(container, frame, place);
        sequences.remove(container, isDict ? first : null, frame, place);
        return taken;
      }
      case "setdefault" -> {
        Value found = lookUp(container, first, arguments.orNone(1, ""));
        sequences.add(container, List.of(first, found), frame, place);
        return found;
      }
      case "get" -> {
        return lookUp(container, first, arguments.orNone(1, "default"));
      }
      case "copy" -> {
        return copy(container);
      }
      default -> {
        return sequences.view(container, name, frame, place);
      }
    }
    return Literal.NULL;
  }

  Value copy(Value container) {
    frame.observer().used(container, frame.site(place));
    TypeRef type = container.instances().get(0).type();
    return type.equals(Sequences.DICT)
        ? sequences.dictOf(Map.of(), container, frame, place)
        : sequences.of(
            Sequences.isOne(type) ? type : Sequences.LIST, List.of(), container, frame, place);
  }

  private Value lookUp(Value dict, Value key, @Nullable Value fallback) {
    Value found =
        python.library.member(
            "builtins.dict",
            dict,
            "__lookUp",
            Arguments.of(
                fallback == null || fallback.isNull() ? List.of(key) : List.of(key, fallback)),
            frame,
            place);
    List<Value> entries = sequences.itemsOf(dict, frame);
    int at =
        entries == null || !Sequences.isDecided(entries, key)
            ? -2
            : Sequences.indexOf(entries, key);
    return entries != null && at >= 0
        ? entries.get(at + 1)
        : at == -1 && fallback != null ? fallback : Objects.requireNonNull(found);
  }

  /** {@code container[index]}. */
  Value item(Value container, Value index) {
    if (container.any(each -> each.type().equals(Sequences.DICT))) {
      return lookUp(container, index, null);
    }
    frame.observer().used(container, frame.site(place));
    List<Value> items = sequences.itemsOf(container, frame);
    Long position = index.number();
    if (items != null && position != null && position < items.size() && position >= -items.size()) {
      Value item = items.get(Math.floorMod(position, items.size()));
      python.steps.hold(item, (Instance) container);
      return item;
    } else if (position != null
        && position >= 0
        && position == position.intValue()
        && !container.any(
            each ->
                Sequences.isOne(each.type())
                    ? !each.type().equals(Sequences.TUPLE) || items == null
                    : !each.type().isVague())) {
      return python.tracer.part(container, position.intValue());
    } else if (container.any(each -> Sequences.isOne(each.type()) || each.type().isArray())) {
      return python.steps.elementOf(container, frame, place);
    }
    // Two subscripts with one constant are one value.
    Instance part =
        frame.make(
            TypeRef.UNKNOWN,
            index instanceof Literal
                ? new Origin.Part(container, "[" + Texts.of(index) + "]")
                : new Origin.Computed(Operator.LOAD, List.of(container, index)),
            place);
    if (container instanceof Instance whole
        && index instanceof Literal key
        && !whole.execution().isTask()) {
      Cell known = whole.cell(Optional.ofNullable(key.value()));
      known.initialize(Objects.requireNonNullElse(known.value(), part));
      return Objects.requireNonNull(known.value());
    }
    return part;
  }

  /** {@code item in container}, which a task's own state never decides for good. */
  Value contains(Value item, Value container) {
    List<Value> items =
        frame.run().execution().onExecutor()
                && !container.any(each -> each.type().equals(Sequences.TUPLE))
            ? null
            : sequences.itemsOf(sequences.iterable(container, frame, place), frame);
    if (items != null
        && item instanceof Literal
        && items.stream().allMatch(Literal.class::isInstance)) {
      frame.observer().used(container, frame.site(place));
      return new Literal(items.stream().anyMatch(each -> Literal.same(each, item)), place, null);
    }
    return Objects.requireNonNull(
        python.library.member(
            "builtins.dict", container, "__contains", Arguments.of(item), frame, place));
  }
}
