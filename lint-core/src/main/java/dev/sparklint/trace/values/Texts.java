package dev.sparklint.trace.values;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the known parts of a string that is built at run time. */
public final class Texts {
  /** Stands for a part that is not known. */
  public static final String HOLE = Quote.HOLE;

  /** More characters than this are not put together; the rest is a hole. */
  public static final int LONGEST = 20_000_000;

  private static final int MOST_PARTS = 20_000;
  private static final Set<String> BUILDERS =
      Set.of("java.lang.StringBuilder", "java.lang.StringBuffer");
  private static final String JOINER = "java.util.StringJoiner";

  /** Knows the text of values that the code does not put together from literals. */
  public interface Source {
    Source NONE = (value, texts) -> null;

    /** Asked first, for all but literals; null leaves the value to the usual reading. */
    @Nullable Passage textOf(Value value, Texts texts);
  }

  private final Source source;
  private final boolean withPlaces;
  private int parts;
  private long characters;

  private Texts(Source source, boolean withPlaces) {
    this.source = source;
    this.withPlaces = withPlaces;
  }

  /** The string, with a {@link #HOLE} for each unknown part. */
  public static String of(Value value) {
    return of(value, Source.NONE);
  }

  public static String of(Value value, Source source) {
    return value instanceof Literal literal
        ? String.valueOf(literal.value())
        : new Texts(source, false).spell(value).text();
  }

  /** The same, with the place of each part. */
  public static Passage passageOf(Value value, Source source) {
    return new Texts(source, true).spell(value);
  }

  /** The same, placed at its first literal or else where it is used. */
  public static Quote quote(Value value, Place used) {
    Value first = Terms.find(List.of(value), each -> each.text() != null);
    return new Quote(
        of(value),
        first instanceof Literal written && written.place() != null ? written.place() : used);
  }

  /** The known result of an operation, with the places of its operands if we can repeat it. */
  static Passage placed(String text, Origin operation, Place place) {
    Passage repeated =
        passageOf(new Instance(TypeRef.STRING, operation, Execution.NONE, place), Source.NONE);
    return repeated.text().contains(HOLE) ? Passage.of(text, place) : repeated;
  }

  public Passage spell(Value value) {
    if (characters > LONGEST || ++parts > MOST_PARTS) {
      return Passage.HOLE;
    } else if (value instanceof Literal literal) {
      Passage written = written(literal);
      characters += written.text().length();
      return written;
    }
    Passage known = source.textOf(value, this);
    if (known == null) {
      known = value instanceof Instance instance ? computed(instance) : Passage.HOLE;
    }
    return known.text().length() > LONGEST ? Passage.HOLE : known;
  }

  /**
   * What the operation that made the value gives, whatever the source knows of the value itself.
   */
  public Passage computed(Instance instance) {
    if (instance.origin() instanceof Origin.Computed computed
        && computed.operator() == Operator.CONCAT) {
      List<Passage> terms = new ArrayList<>();
      addTerms(computed, terms);
      return Passage.join(terms);
    } else if (BUILDERS.contains(instance.type().name()) || instance.type().name().equals(JOINER)) {
      return appendedTo(instance);
    }
    Origin.Call call = instance.call();
    return call == null || call.inputs().isEmpty() ? Passage.HOLE : resultOf(call);
  }

  private Passage written(Literal literal) {
    return withPlaces && literal.spelling() != null
        ? literal.spelling().get()
        : Passage.of(
            String.valueOf(literal.value()),
            withPlaces && literal.text() != null ? literal.place() : null);
  }

  /** A long sum is joined once, and not again for each of its terms. */
  private void addTerms(Origin.Computed sum, List<Passage> terms) {
    for (Value term : sum.operands()) {
      if (term instanceof Instance inner
          && inner.origin() instanceof Origin.Computed more
          && more.operator() == Operator.CONCAT
          && ++parts <= MOST_PARTS) {
        addTerms(more, terms);
      } else {
        terms.add(spell(term));
      }
    }
  }

  private Passage resultOf(Origin.Call call) {
    List<Value> inputs = call.inputs();
    Value first = inputs.get(0);
    List<Value> rest = inputs.subList(1, inputs.size());
    if (call.is(Tag.KEEPS_TEXT)) {
      return spell(first);
    } else if (call.is(Tag.FILLS_TEMPLATE)) {
      return Templates.withHoles(spell(call.arguments().get(0)));
    } else if (call.is(Tag.REPLACES_TEXT) && rest.size() == 2) {
      return replaced(spell(first), spell(rest.get(0)).text(), rest.get(1));
    } else if (call.is(Tag.QUOTES_PATTERN)) {
      return spell(first)
          .replace(Pattern.compile("\\p{Punct}"), sign -> Passage.unplaced("\\" + sign.group()));
    } else if (!call.method().owner().equals(TypeRef.STRING.name())) {
      return Passage.unplaced(
          first instanceof Instance named && rest.isEmpty() ? nameOf(named, call) : HOLE);
    }
    return switch (call.name()) {
      case "format", "formatted" ->
          formatted(
              first.any(each -> each.type().name().equals("java.util.Locale")) ? rest : inputs);
      case "replaceAll", "replaceFirst" ->
          Templates.rewritten(
              spell(first),
              spell(rest.get(0)).text(),
              spell(rest.get(1)),
              call.name().equals("replaceFirst"));
      case "concat" -> Passage.join(List.of(spell(first), spell(rest.get(0))));
      case "trim", "strip" -> spell(first).strip();
      case "toLowerCase" -> spell(first).map(text -> text.toLowerCase(Locale.ROOT));
      case "toUpperCase" -> spell(first).map(text -> text.toUpperCase(Locale.ROOT));
      case "join" ->
          joined(
              spell(first),
              rest.size() == 1
                  ? Objects.requireNonNullElse(Items.inOrder(rest.get(0)), rest)
                  : rest);
      default -> Passage.HOLE;
    };
  }

  /** The name of an enum's constant or of a class, after which files are often called. */
  private static String nameOf(Instance value, Origin.Call asking) {
    Instance.Holder holder = value.holder();
    FieldShape constant = holder == null || holder.parent() != null ? null : holder.field();
    if (asking.name().equals("name")
        && value.isExact()
        && constant != null
        && constant.owner().equals(value.type().name())) {
      return constant.name();
    } else if (!asking.name().equals("getSimpleName")) {
      return HOLE;
    } else if (value.origin() instanceof Origin.LibraryConstant) {
      return simpleNameOf(value.type().argument(0));
    }
    Origin.Call call = value.call();
    return call != null
            && call.name().equals("getClass")
            && call.receiver() instanceof Instance object
            && object.isExact()
        ? simpleNameOf(object.type())
        : HOLE;
  }

  /** The binary name of a local class has a number before its own. */
  private static String simpleNameOf(TypeRef type) {
    return type.isVague() ? HOLE : type.simpleName().replaceFirst("^\\d+", "");
  }

  private Passage formatted(List<Value> inputs) {
    Passage pattern = spell(inputs.get(0));
    List<Value> arguments = inputs.subList(1, inputs.size());
    return Templates.formatted(
        pattern, index -> index < arguments.size() ? spell(arguments.get(index)) : Passage.HOLE);
  }

  private Passage replaced(Passage template, String target, Value replacement) {
    return Templates.replaced(template, target, () -> spell(replacement));
  }

  private Passage joined(Passage separator, List<Value> items) {
    List<Passage> all = new ArrayList<>();
    items.forEach(
        item -> all.addAll(List.of(all.isEmpty() ? Passage.EMPTY : separator, spell(item))));
    return Passage.join(all);
  }

  /**
   * What is appended under a condition or in a loop is a hole; any other edit leaves nothing known.
   */
  private Passage appendedTo(Instance builder) {
    Origin.Call made = builder.isExact() ? builder.call() : null;
    boolean joins = builder.type().name().equals(JOINER);
    if (made == null || (joins && made.arguments().size() != 1)) {
      return Passage.HOLE;
    }
    boolean startsWithText =
        made.arguments().size() == 1 && !made.method().parameters().contains("int");
    Passage start = startsWithText ? spell(made.arguments().get(0)) : Passage.EMPTY;
    List<Passage> all = new ArrayList<>(List.of(joins ? Passage.EMPTY : start));
    for (Origin.Call edit : builder.calls()) {
      if (!edit.name().equals(joins ? "add" : "append") || edit.arguments().size() != 1) {
        return Passage.HOLE;
      }
      boolean always =
          edit.site().is(Circumstance.CONDITIONAL) == made.site().is(Circumstance.CONDITIONAL)
              && edit.site().guarded() == made.site().guarded()
              && edit.site().routine().equals(made.site().routine());
      Passage added = spell(edit.arguments().get(0));
      all.add(joins && all.size() > 1 ? start : Passage.EMPTY);
      all.add(always ? added : Templates.holeFor(added.text()));
    }
    return Passage.join(all);
  }
}
