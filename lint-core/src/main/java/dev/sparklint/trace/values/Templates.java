package dev.sparklint.trace.values;

import dev.sparklint.source.Passage;
import dev.sparklint.source.Quote;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Fills templates as the JDK would, with holes for what is not known. */
public final class Templates {
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:([1-9]\\d?)\\$)?([-#+ 0,(<\\d.]*+[tT]?[a-zA-Z%])");
  private static final Pattern NAMED = Pattern.compile("\\$?\\{[^{}\\n]*+}");
  private static final Pattern PLAIN_PATTERN =
      Pattern.compile("(?:[^\\\\^$.|?*+()\\[\\]{]|\\\\\\W)++");
  private static final Pattern REFERENCE = Pattern.compile("\\$(\\d)|\\\\.");

  private static final int MOST_REPLACED = 100_000;

  private Templates() {}

  /** A hole in place of a text, set off by spaces where the text is. */
  public static Passage holeFor(String text) {
    return text.isBlank()
        ? Passage.unplaced(text)
        : Passage.unplaced(
            (Character.isWhitespace(text.charAt(0)) ? " " : "")
                + Texts.HOLE
                + (Character.isWhitespace(text.charAt(text.length() - 1)) ? " " : ""));
  }

  /** As {@code String.format} does; {@code argument} is given a position from 0. */
  static Passage formatted(Passage pattern, IntFunction<Passage> argument) {
    // Behind an unknown piece of the pattern, the positions of the arguments are not known.
    int firstHole = pattern.text().indexOf(Texts.HOLE);
    AtomicInteger next = new AtomicInteger();
    return pattern.replace(
        SPECIFIER,
        match -> {
          String form = match.group(2);
          if (form.equals("%") || form.equals("n")) {
            return Passage.unplaced(form.equals("n") ? "\n" : "%");
          }
          int position =
              match.group(1) != null
                  ? Integer.parseInt(match.group(1)) - 1
                  : form.contains("<") ? 0 : next.getAndIncrement();
          return form.matches("[sd]") && (firstHole < 0 || match.start() < firstHole)
              ? argument.apply(position)
              : Passage.HOLE;
        });
  }

  /** As {@code String.replace} does. Whatever a partly known target may match becomes a hole. */
  static Passage replaced(Passage template, String target, Supplier<Passage> replacement) {
    if (target.replace(Texts.HOLE, "").isBlank()) {
      return template;
    }
    Pattern placeholder = Pattern.compile(Quote.patternOf(target, "[\\w.-]{1,100}"));
    long count = placeholder.matcher(template.text()).results().count();
    Passage value = count == 0 || target.contains(Texts.HOLE) ? Passage.HOLE : replacement.get();
    return count > MOST_REPLACED || count * value.text().length() > Texts.LONGEST
        ? Passage.HOLE
        : template.replace(placeholder, match -> value);
  }

  /** With a hole for each {@code ${name}} or {@code {0}}. */
  static Passage withHoles(Passage template) {
    return template.replace(NAMED, match -> Passage.HOLE);
  }

  /**
   * As {@code replaceAll} or {@code replaceFirst} does. Of a partly known expression, only one
   * without operators is followed.
   */
  static Passage rewritten(
      Passage template, String expression, Passage replacement, boolean onlyFirst) {
    if (expression.contains(Texts.HOLE)) {
      boolean plain = PLAIN_PATTERN.matcher(expression).matches();
      return plain
          ? replaced(template, expression.replaceAll("\\\\(\\W)", "$1"), () -> replacement)
          : template;
    }
    AtomicInteger matches = new AtomicInteger();
    try {
      Matcher matcher = Pattern.compile(expression).matcher(new MeteredText(template.text()));
      return template.replace(
          matcher,
          match -> {
            long count = matches.incrementAndGet();
            if (count * replacement.text().length() > Texts.LONGEST || count > MOST_REPLACED) {
              throw new MeteredText.TooCostly();
            }
            return onlyFirst && count > 1
                ? null
                : replacement.replace(REFERENCE, part -> expanded(part, match, template));
          });
    } catch (PatternSyntaxException | MeteredText.TooCostly e) {
      return Passage.HOLE;
    }
  }

  private static Passage expanded(MatchResult reference, MatchResult match, Passage template) {
    if (reference.group(1) == null) {
      return Passage.unplaced(reference.group().substring(1));
    }
    int group = Integer.parseInt(reference.group(1));
    return group > match.groupCount()
        ? Passage.HOLE
        : template.slice(match.start(group), match.end(group));
  }
}
