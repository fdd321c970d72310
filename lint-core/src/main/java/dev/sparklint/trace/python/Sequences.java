package dev.sparklint.trace.python;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists, tuples, sets, dicts and generators, with their items in order for as long as that is
 * known.
 */
public final class Sequences {
  public static final TypeRef DICT = typeNamed("dict");
  public static final TypeRef TUPLE = typeNamed("tuple");
  public static final TypeRef LIST = typeNamed("list");
  static final TypeRef GENERATOR = typeNamed("generator");

  private static final Set<TypeRef> ALL =
      Set.of(DICT, TUPLE, LIST, GENERATOR, typeNamed("set"), typeNamed("dict_view"));
  private static final int LONGEST = 256;

  private final Python python;

  Sequences(Python python) {
    this.python = python;
  }

  static TypeRef typeNamed(String name) {
    return TypeRef.of(Imports.BUILTINS + "." + name);
  }

  public static boolean isOne(TypeRef type) {
    return ALL.contains(type);
  }

  /** A dict's items are its keys and values in turn. */
  Instance make(TypeRef type, List<Value> items, Frame frame, Place place) {
    items.forEach(Instance::consume);
    MethodRef constructor =
        new MethodRef(type.name(), MethodRef.CONSTRUCTOR, List.of(), type.simpleName());
    Instance made =
        frame.make(
            type,
            new Origin.Call(
                constructor,
                null,
                items,
                python.tracer.knowledge().about(type.name(), constructor),
                frame.site(place)),
            place);
    made.cell(Items.IN_ORDER).initialize(Items.note(items));
    made.cell(Instance.CONTENTS)
        .initialize(Either.ofAll(type.equals(DICT) ? every(items, 1) : items));
    for (int i = 0; type.equals(TUPLE) && i < items.size(); i++) {
      made.cell(i).initialize(items.get(i));
    }
    return made;
  }

  /** Its code is traced at once, but in a task the observers take it for a lazy step. */
  Instance generator(List<Value> sources, Frame frame, Place place) {
    if (!frame.run().execution().onExecutor()) {
      return make(GENERATOR, List.of(), frame, place);
    }
    MethodRef step = new MethodRef(GENERATOR.name(), "generate", List.of(), "the generator");
    Origin.Call call =
        new Origin.Call(
            step,
            null,
            sources,
            python.tracer.knowledge().about(GENERATOR.name(), step),
            frame.site(place));
    Instance made = frame.make(GENERATOR, call, place);
    made.cell(Items.IN_ORDER).initialize(Items.note(List.of()));
    frame.observer().called(call, made);
    return made;
  }

  static List<Value> every(List<Value> entries, int offset) {
    return IntStream.range(0, entries.size() / 2)
        .mapToObj(i -> entries.get(2 * i + offset))
        .toList();
  }

  /** One with these items, and then with those of {@code more}. */
  Instance of(TypeRef type, List<Value> items, @Nullable Value more, Frame frame, Place place) {
    List<Value> known = more == null ? List.of() : itemsOf(iterable(more, frame, place), frame);
    if (known != null) {
      return make(type, Stream.concat(items.stream(), known.stream()).toList(), frame, place);
    }
    return unordered(
        type,
        Stream.concat(
                items.stream(),
                python
                    .steps
                    .elementOf(iterable(Objects.requireNonNull(more), frame, place), frame, place)
                    .options()
                    .stream())
            .toList(),
        frame,
        place);
  }

  /** One that holds any number of each of the samples. */
  Instance unordered(TypeRef type, List<Value> samples, Frame frame, Place place) {
    Instance made =
        make(type.equals(DICT) || type.equals(TUPLE) ? LIST : type, samples, frame, place);
    made.learnType(type);
    made.cell(Items.IN_ORDER).initialize(Literal.NULL);
    return made;
  }

  Instance dictOf(Map<String, Value> keywords, @Nullable Value more, Frame frame, Place place) {
    List<Value> entries = new ArrayList<>();
    keywords.forEach(
        (name, value) -> entries.addAll(List.of(new Literal(name, place, null), value)));
    Instance dict = make(DICT, entries, frame, place);
    Optional.ofNullable(more).ifPresent(other -> update(dict, other, frame, place));
    return dict;
  }

  /**
   * Null unless they are known. Earlier records or tasks may have changed what a task did not make.
   */
  @Nullable List<Value> itemsOf(Value container, Frame frame) {
    Execution here = frame.run().execution();
    return here.isTask()
            && container.any(
                each ->
                    each.execution() != here
                        && each.peek(Items.IN_ORDER) != null
                        && !each.type().equals(TUPLE))
        ? null
        : Items.inOrder(container);
  }

  Value display(String kind, List<Value> operands, List<String> labels, Frame frame, Place place) {
    TypeRef type = typeNamed(kind);
    if (labels.stream().allMatch(String::isEmpty)) {
      return make(type, operands, frame, place);
    } else if (!type.equals(DICT)) {
      Arguments items = arguments(operands, labels, frame, place);
      return of(type, items.positional(), items.rest(), frame, place);
    }
    Instance dict = make(DICT, List.of(), frame, place);
    for (int i = 0; i < operands.size(); i++) {
      if (labels.get(i).isEmpty() && i + 1 < operands.size()) {
        add(dict, operands.subList(i, ++i + 1), frame, place);
      } else {
        update(dict, operands.get(i), frame, place);
      }
    }
    return dict;
  }

  Arguments arguments(List<Value> values, List<String> labels, Frame frame, Place place) {
    List<Value> positional = new ArrayList<>();
    Map<String, Value> keywords = new LinkedHashMap<>();
    Value rest = null;
    Value moreKeywords = null;
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      String label = labels.get(i);
      List<Value> items =
          label.isEmpty()
              ? List.of(value)
              : itemsOf(label.equals("*") ? iterable(value, frame, place) : value, frame);
      if (label.equals("**")
          && items != null
          && every(items, 0).stream().allMatch(key -> key.text() != null)) {
        IntStream.range(0, items.size() / 2)
            .forEach(
                entry -> keywords.put(Texts.of(items.get(2 * entry)), items.get(2 * entry + 1)));
      } else if (label.equals("**")) {
        moreKeywords = value;
      } else if (label.length() > 0 && !label.equals("*")) {
        keywords.put(label, value);
      } else if (rest == null && items != null) {
        positional.addAll(items);
      } else {
        Value more =
            items != null
                ? make(LIST, items, frame, place)
                : of(LIST, List.of(), value, frame, place);
        rest = rest == null ? more : concatenated(LIST, rest, more, frame, place);
      }
    }
    return new Arguments(positional, rest, keywords, moreKeywords);
  }

  Value concatenated(TypeRef type, Value first, Value second, Frame frame, Place place) {
    Instance both = of(type.equals(TUPLE) ? LIST : type, List.of(), first, frame, place);
    extend(both, second, frame, place);
    return type.equals(TUPLE) ? of(TUPLE, List.of(), both, frame, place) : both;
  }

  /** Adds an item, or puts a value at a key. */
  Value add(Value container, List<Value> entry, Frame frame, Place place) {
    boolean keyed = entry.size() == 2;
    if (keyed) {
      python.steps.replace(container, entry.get(0), entry.get(1));
    }
    for (Instance one : container.instances()) {
      List<Value> known =
          container == one && keyed == one.type().equals(DICT) ? itemsOf(one, frame) : null;
      List<Value> items = known == null || known.size() >= LONGEST ? null : new ArrayList<>(known);
      int at = items == null || !keyed ? -1 : indexOf(items, entry.get(0));
      if (items != null && at >= 0) {
        items.set(at + 1, entry.get(1));
      } else if (items != null) {
        items.addAll(entry);
      }
      reorder(one, items);
    }
    python.steps.change(
        container, entry.subList(entry.size() - 1, entry.size()), false, entry, frame, place);
    return Literal.NULL;
  }

  Value extend(Value container, Value more, Frame frame, Place place) {
    Value source = iterable(more, frame, place);
    List<Value> items = itemsOf(source, frame);
    if (items == null) {
      container.instances().forEach(one -> reorder(one, null));
    }
    Objects.requireNonNullElseGet(
            items, () -> List.of(python.steps.elementOf(source, frame, place)))
        .forEach(item -> add(container, List.of(item), frame, place));
    return Literal.NULL;
  }

  void update(Value dict, Value other, Frame frame, Place place) {
    List<Value> entries =
        other.any(each -> each.type().equals(DICT)) ? itemsOf(other, frame) : null;
    if (entries == null) {
      dict.instances().forEach(one -> reorder(one, null));
      Value element = python.steps.elementOf(other, frame, place);
      python.steps.change(
          dict,
          List.of(
              other.any(each -> each.type().equals(DICT))
                  ? element
                  : python.tracer.part(element, 1)),
          false,
          List.of(other),
          frame,
          place);
    }
    for (int i = 0; entries != null && i < entries.size(); i += 2) {
      add(dict, entries.subList(i, i + 2), frame, place);
    }
  }

  /** Drops one key's entry, or with null anything. */
  void remove(Value container, @Nullable Value key, Frame frame, Place place) {
    List<Value> known =
        key != null && container.any(each -> each.type().equals(DICT))
            ? itemsOf(container, frame)
            : null;
    List<Value> items =
        known != null && key != null && isDecided(known, key) ? new ArrayList<>(known) : null;
    int at = items == null || key == null ? -1 : indexOf(items, key);
    if (items != null && at >= 0) {
      items.subList(at, at + 2).clear();
    }
    container.instances().forEach(one -> reorder(one, items));
    python.steps.removeFrom(container);
    python.steps.change(container, List.of(), false, Stream.ofNullable(key).toList(), frame, place);
  }

  void reorder(Instance container, @Nullable List<Value> items) {
    if (container.peek(Items.IN_ORDER) != null) {
      python
          .tracer
          .store()
          .set(container.cell(Items.IN_ORDER), items == null ? Literal.NULL : Items.note(items));
    }
  }

  /** Code out of sight may have added to it. */
  void admitMore(Value container) {
    container.instances().stream()
        .filter(each -> !each.type().equals(TUPLE))
        .forEach(each -> Items.admitMore(each, python.tracer.store()));
  }

  /** Whether it is sure that the key is one of the dict's, or that it is none. */
  static boolean isDecided(List<Value> entries, Value key) {
    return key instanceof Literal && every(entries, 0).stream().allMatch(Literal.class::isInstance);
  }

  /** The position of the key among a dict's items, or -1. */
  static int indexOf(List<Value> entries, Value key) {
    return IntStream.iterate(0, i -> i < entries.size(), i -> i + 2)
        .filter(i -> Literal.same(entries.get(i), key))
        .findFirst()
        .orElse(-1);
  }

  /** A loop over a dict goes through its keys. */
  Value iterable(Value value, Frame frame, Place place) {
    return Either.map(
        value,
        option ->
            option.any(each -> each.type().equals(DICT))
                ? view(option, "keys", frame, place)
                : option);
  }

  /** A dict's {@code keys}, {@code values} or {@code items}. */
  Instance view(Value dict, String name, Frame frame, Place place) {
    frame.observer().used(dict, frame.site(place));
    List<Value> known = itemsOf(dict, frame);
    List<Value> entries =
        known != null
            ? known
            : List.of(
                frame.make(TypeRef.UNKNOWN, new Origin.Part(dict, "key"), place),
                python.steps.elementOf(dict, frame, place));
    List<Value> items =
        name.equals("items")
            ? IntStream.range(0, entries.size() / 2)
                .<Value>mapToObj(i -> make(TUPLE, entries.subList(2 * i, 2 * i + 2), frame, place))
                .toList()
            : every(entries, name.equals("keys") ? 0 : 1);
    return known != null
        ? make(typeNamed("dict_view"), items, frame, place)
        : unordered(typeNamed("dict_view"), items, frame, place);
  }
}
