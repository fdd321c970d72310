package dev.sparklint.ir;

import dev.sparklint.source.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a function takes its arguments, in a language that matches them at run time. Its closure's
 * first capture is its module.
 *
 * @param globals the module's names that it uses, or that a function inside it does, each with its
 *     first use
 * @param result the dotted name of the class that its result is declared to have
 */
public record Header(
    MethodShape method,
    List<Parameter> parameters,
    Map<String, Place> globals,
    @Nullable String result) {
  /** {@code fallback} is the position of the capture that holds its default, or -1. */
  public record Parameter(String name, Passing passing, int fallback, @Nullable String type) {}

  /** Which arguments a parameter takes. */
  public enum Passing {
    EITHER_WAY,
    BY_KEYWORD,
    OTHER_POSITIONS,
    OTHER_KEYWORDS
  }
}
