package dev.sparklint.trace.values;

import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the known parts of a string that is built at run time. */
public final class Texts {
  /** Stands for a part that is not known. */
  public static final String HOLE = Quote.HOLE;

  private static final Pattern PLACEHOLDER = Pattern.compile("%[sd]");
  private static final int MOST_PARTS = 2000;

  private static final Set<String> BUILDERS =
      Set.of("java.lang.StringBuilder", "java.lang.StringBuffer");

  private int parts;

  private Texts() {}

  /** The string, with a {@link #HOLE} for each unknown part. */
  public static String of(Value value) {
    return new Texts().spell(value);
  }

  /** The same, placed at its first literal or else where it is used. */
  public static Quote quote(Value value, Place used) {
    Value first = Terms.find(List.of(value), each -> each.text() != null);
    return new Quote(
        of(value),
        first instanceof Literal written && written.place() != null ? written.place() : used);
  }

  private String spell(Value value) {
    if (value instanceof Literal literal) {
      return String.valueOf(literal.value());
    }
    if (!(value instanceof Instance instance) || ++parts > MOST_PARTS) {
      return HOLE;
    }
    if (instance.origin() instanceof Origin.Computed computed
        && computed.operator() == Operator.CONCAT) {
      return computed.operands().stream().map(this::spell).collect(Collectors.joining());
    }
    Origin.Call call = instance.call();
    if (call != null
        && call.name().equals("toString")
        && call.receiver() instanceof Instance builder
        && BUILDERS.contains(builder.type().name())) {
      return appendedTo(builder);
    }
    if (call == null || !call.method().owner().equals(TypeRef.STRING.name())) {
      return HOLE;
    }
    List<Value> inputs = call.inputs();
    if (Set.of("format", "formatted").contains(call.name()) && inputs.get(0).text() != null) {
      Iterator<Value> arguments = inputs.listIterator(1);
      String pattern = spell(inputs.get(0));
      if (PLACEHOLDER.matcher(pattern).replaceAll("").contains("%")) {
        return pattern.substring(0, pattern.indexOf('%')) + HOLE;
      }
      return PLACEHOLDER
          .matcher(pattern)
          .replaceAll(
              match ->
                  Matcher.quoteReplacement(arguments.hasNext() ? spell(arguments.next()) : HOLE));
    }
    return switch (call.name()) {
      case "concat" -> spell(inputs.get(0)) + spell(inputs.get(1));
      case "trim", "strip" -> spell(inputs.get(0)).strip();
      case "toLowerCase" -> spell(inputs.get(0)).toLowerCase(Locale.ROOT);
      case "toUpperCase" -> spell(inputs.get(0)).toUpperCase(Locale.ROOT);
      case "join" ->
          inputs.stream()
              .skip(1)
              .map(this::spell)
              .collect(Collectors.joining(spell(inputs.get(0))));
      default -> HOLE;
    };
  }

  /** What is appended under a condition is a hole; any other edit leaves nothing known. */
  private String appendedTo(Instance builder) {
    Origin.Call made = builder.isExact() ? builder.call() : null;
    if (made == null) {
      return HOLE;
    }
    StringBuilder text =
        new StringBuilder(
            made.method().parameters().equals(List.of(TypeRef.STRING.name()))
                ? spell(made.arguments().get(0))
                : "");
    for (Origin.Call edit : builder.calls()) {
      if (!edit.name().equals("append") || edit.arguments().size() != 1) {
        return HOLE;
      }
      boolean always =
          edit.site().guarded() == made.site().guarded()
              && edit.site().routine().equals(made.site().routine());
      text.append(always ? spell(edit.arguments().get(0)) : HOLE);
    }
    return text.toString();
  }
}
