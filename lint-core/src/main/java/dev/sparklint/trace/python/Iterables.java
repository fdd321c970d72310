package dev.sparklint.trace.python;

import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in functions that go through containers. */
final class Iterables {
  private final Python python;
  private final Sequences sequences;
  private final Frame frame;
  private final Place place;

  Iterables(Python python, Frame frame, Place place) {
    this.python = python;
    this.sequences = python.sequences;
    this.frame = frame;
    this.place = place;
  }

  @Nullable Value call(String name, Arguments arguments) {
    Value first = arguments.orNone(0, "");
    Value last =
        arguments.positional().isEmpty()
            ? first
            : arguments.positional().get(arguments.positional().size() - 1);
    return switch (name) {
      case "list", "tuple", "set" ->
          sequences.of(
              Sequences.typeNamed(name),
              List.of(),
              first.isNull() ? null : gathered(name, first),
              frame,
              place);
      case "dict" -> dict(first, arguments);
      case "defaultdict" -> {
        // Its factory is a part of it, and may give a value for any key.
        Value sample =
            first.isNull() ? null : python.invoker.call(first, Arguments.NONE, frame, place);
        Instance dict =
            sequences.unordered(
                Sequences.DICT,
                Stream.concat(
                        Stream.ofNullable(sample),
                        arguments.shifted().positional().stream().map(this::element))
                    .toList(),
                frame,
                place);
        python.slots.write(dict, "default_factory", first, true, frame, place);
        yield dict;
      }
      case "counter" ->
          sequences.unordered(
              Sequences.DICT,
              List.of(
                  frame.make(
                      TypeRef.LONG, new Origin.Part(gathered("list", first), "count"), place)),
              frame,
              place);
      case "sorted" ->
          sequences.unordered(
              Sequences.LIST,
              Objects.requireNonNullElseGet(
                  itemsOf(gathered(name, first)), () -> element(first).options()),
              frame,
              place);
      case "len" -> {
        List<Value> items = itemsOf(first);
        Value length =
            python.library.member(
                Imports.BUILTINS, null, "__length", Arguments.of(first), frame, place);
        yield items == null ? length : new Literal(items.size(), place, null);
      }
      case "range" ->
          python.library.member(
              Imports.BUILTINS,
              null,
              "__numbers",
              arguments.positional().size() == 1
                  ? arguments.after(List.of(Literal.of(0)))
                  : arguments,
              frame,
              place);
      case "enumerate" ->
          rows(
              List.of(first),
              row ->
                  sequences.make(
                      Sequences.TUPLE,
                      List.of(
                          frame.make(TypeRef.LONG, new Origin.Part(first, "index"), place),
                          row.get(0)),
                      frame,
                      place));
      case "zip" ->
          arguments.rest() != null
              ? frame.untracked(TypeRef.UNKNOWN, place)
              : rows(
                  arguments.positional(),
                  row -> sequences.make(Sequences.TUPLE, row, frame, place));
      case "map" ->
          rows(arguments.shifted().positional(), row -> python.call(first, row, frame, place));
      case "filter" -> sequences.unordered(Sequences.LIST, element(last).options(), frame, place);
      case "chain" ->
          arguments.all().stream()
              .reduce(
                  sequences.make(Sequences.LIST, List.of(), frame, place),
                  (all, more) ->
                      arguments.rest() == more
                          ? sequences.concatenated(Sequences.LIST, all, element(more), frame, place)
                          : sequences.concatenated(Sequences.LIST, all, more, frame, place));
      default -> reduce(first, arguments.orNone(1, "iterable"), arguments.get(2, "initial"));
    };
  }

  /** Tells the observers that it is read to its end. */
  private Value gathered(String name, Value source) {
    python.library.member(Imports.BUILTINS, null, "__" + name, Arguments.of(source), frame, place);
    return source;
  }

  private @Nullable List<Value> itemsOf(Value source) {
    return sequences.itemsOf(sequences.iterable(source, frame, place), frame);
  }

  private Value element(Value source) {
    return python.steps.elementOf(sequences.iterable(source, frame, place), frame, place);
  }

  private Value dict(Value source, Arguments arguments) {
    Instance dict = sequences.dictOf(arguments.keywords(), arguments.moreKeywords(), frame, place);
    List<Value> pairs =
        source.isNull()
            ? List.of()
            : source.any(each -> each.type().equals(Sequences.DICT)) ? null : itemsOf(source);
    if (pairs == null) {
      sequences.update(dict, source, frame, place);
    } else {
      pairs.forEach(
          pair ->
              sequences.add(
                  dict,
                  List.of(python.tracer.part(pair, 0), python.tracer.part(pair, 1)),
                  frame,
                  place));
    }
    return dict;
  }

  /**
   * Goes through the sources side by side; where their items are not known, one row stands for all.
   */
  private @Nullable Value rows(List<Value> sources, Function<List<Value>, @Nullable Value> each) {
    List<List<Value>> known = sources.stream().map(this::itemsOf).filter(Objects::nonNull).toList();
    boolean ordered = known.size() == sources.size();
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < (ordered ? known.stream().mapToInt(List::size).min().orElse(0) : 1); i++) {
      int row = i;
      Value result =
          each.apply(
              ordered
                  ? known.stream().map(items -> items.get(row)).toList()
                  : sources.stream().map(this::element).toList());
      if (result == null) {
        return null;
      }
      results.add(result);
    }
    return ordered
        ? sequences.make(Sequences.LIST, results, frame, place)
        : sequences.unordered(Sequences.LIST, results, frame, place);
  }

  /** Over items that are not known, one step stands for any number. */
  private @Nullable Value reduce(Value function, Value source, @Nullable Value initial) {
    List<Value> items = itemsOf(source);
    if (items == null) {
      Value start = initial != null ? initial : element(source);
      Value next = python.call(function, List.of(start, element(source)), frame, place);
      // The driver's column or number after one step is not what it is after all of them.
      return next == null
          ? null
          : Either.of(Either.of(next, start), frame.untracked(Operators.typeOf(next), place));
    }
    Value result = initial;
    for (Value item : items) {
      result = result == null ? item : python.call(function, List.of(result, item), frame, place);
      if (result == null) {
        return null;
      }
    }
    return result == null ? frame.untracked(TypeRef.UNKNOWN, place) : result;
  }
}
