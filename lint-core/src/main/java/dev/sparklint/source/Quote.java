package dev.sparklint.source;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A string of the user's code. It may be a credential, so a report spells it out only beside a line
 * that shows it anyway.
 *
 * @param text with {@link #HOLE} for each part that is not known
 * @param place where it was written
 */
public record Quote(String text, Place place) {
  public static final String HOLE = "\uFFFC";

  /**
   * Its text in quotation marks if the line of {@code shown} has it; else the noun and its place.
   */
  public String beside(Place shown, String noun) {
    String line = shown.file().line(shown.line());
    return Stream.of(text.split(HOLE, -1)).allMatch(line::contains)
        ? '"' + withDots() + '"'
        : (noun + " at " + place).strip();
  }

  /** Whole, for a baseline, which lies beside the code. */
  public String withDots() {
    return text.replace(HOLE, "...");
  }

  /** A regular expression for a text as it stands, with {@code forHole} for each of its holes. */
  public static String patternOf(String text, String forHole) {
    return Stream.of(text.split(HOLE, -1)).map(Pattern::quote).collect(Collectors.joining(forHole));
  }
}
