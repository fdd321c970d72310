package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import org.jspecify.annotations.Nullable;

/**
 * The one value that many rows have as their key.
 *
 * @param plain a number, a boolean or null, as source code spells it; empty for any other value
 * @param string the value if it is a known string
 */
public record KeyValue(String plain, @Nullable Quote string) {
  /** The same in every row, and not known. */
  public static final KeyValue SOME = new KeyValue("", null);

  public static final KeyValue NULL = new KeyValue("null", null);

  public static KeyValue of(@Nullable Object literal, Place place) {
    return literal instanceof String text
        ? new KeyValue("", new Quote(text, place))
        : new KeyValue(String.valueOf(literal), null);
  }

  public boolean isKnown() {
    return !equals(SOME);
  }

  /** Equal for equal values, wherever they were written. */
  public String identity() {
    return string == null ? plain : '"' + string.text();
  }

  /** For a path of evidence, which leads through lines that the report does not show. */
  public String noun() {
    return string == null ? "the constant " + plain : "a constant string";
  }

  public String beside(Place shown) {
    return string == null ? plain : string.beside(shown, "the string");
  }
}
