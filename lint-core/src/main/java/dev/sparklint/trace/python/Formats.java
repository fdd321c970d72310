package dev.sparklint.trace.python;

import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills the templates of {@code str.format} and of {@code %}. */
final class Formats {
  private static final Pattern BRACES = Pattern.compile("\\{\\{|}}|\\{(\\w*+)([^{}]*+)}");
  private static final Pattern PERCENT =
      Pattern.compile("%%|%(?:\\((\\w++)\\))?(?:[sd]|([-#+ 0\\d.]*+[a-zA-Z]))");

  private final Python python;
  private final Frame frame;
  private final Place place;

  Formats(Python python, Frame frame, Place place) {
    this.python = python;
    this.frame = frame;
    this.place = place;
  }

  @Nullable Value braces(Value template, Arguments arguments) {
    return template.options().stream().allMatch(option -> option.text() != null)
        ? fill(template, BRACES, arguments)
        : python.library.member(
            "builtins.str", null, "__withHoles", arguments.after(List.of(template)), frame, place);
  }

  Value percent(Value template, Value values) {
    if (template.text() == null) {
      return python.steps.operate(
          Operator.ARITHMETIC, List.of(template, values), TypeRef.STRING, frame, place);
    }
    TypeRef type = Operators.typeOf(values);
    String label = type.equals(Sequences.DICT) ? "**" : type.equals(Sequences.TUPLE) ? "*" : "";
    return fill(
        template,
        PERCENT,
        python.sequences.arguments(List.of(values), List.of(label), frame, place));
  }

  private Value fill(Value templates, Pattern fields, Arguments arguments) {
    return Either.map(
        templates,
        template -> {
          Passage text = Texts.passageOf(template, Texts.Source.NONE);
          List<Value> terms = new ArrayList<>();
          Matcher field = fields.matcher(text.text());
          int done = 0;
          for (int next = 0; field.find(); done = field.end()) {
            boolean escape = field.group().matches("\\{\\{|}}|%%");
            Passage before = text.slice(done, field.start() + (escape ? 1 : 0));
            terms.add(new Literal(before.text(), place, null, () -> before));
            if (!escape) {
              String name = Objects.requireNonNullElse(field.group(1), "");
              Value value =
                  arguments.get(
                      name.isEmpty()
                          ? next++
                          : name.matches("\\d{1,9}") ? Integer.parseInt(name) : Integer.MAX_VALUE,
                      name);
              terms.add(
                  value != null && Objects.requireNonNullElse(field.group(2), "").isEmpty()
                      ? value
                      : python.steps.operate(
                          Operator.ARITHMETIC, arguments.all(), TypeRef.STRING, frame, place));
            }
          }
          Passage last = text.slice(done, text.text().length());
          terms.add(new Literal(last.text(), place, null, () -> last));
          return terms.stream()
              .reduce(
                  (left, right) ->
                      python.steps.operate(
                          Operator.CONCAT, List.of(left, right), TypeRef.STRING, frame, place))
              .orElseThrow();
        });
  }
}
