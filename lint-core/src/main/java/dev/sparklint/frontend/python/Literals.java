package dev.sparklint.frontend.python;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of Python's literals. */
final class Literals {
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|([0-7]{1,3})|.)");
  private static final String NAMED = "\\'\"abfnrtv";
  private static final String MEANT = "\\'\"\u0007\b\f\n\r\t\u000B";

  private Literals() {}

  static String text(String written, boolean raw) {
    String text =
        written.indexOf('\r') < 0 ? written : written.replace("\r\n", "\n").replace('\r', '\n');
    return raw || text.indexOf('\\') < 0
        ? text
        : ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(meaningOf(escape)));
  }

  private static String meaningOf(MatchResult escape) {
    for (int group = 1; group <= 3; group++) {
      if (escape.group(group) != null) {
        return Character.toString(Integer.parseInt(escape.group(group), group == 3 ? 8 : 16));
      }
    }
    char sign = escape.group().charAt(1);
    int named = NAMED.indexOf(sign);
    return named >= 0 ? String.valueOf(MEANT.charAt(named)) : sign == '\n' ? "" : escape.group();
  }

  /** Null for a complex number, and for one that no long holds. */
  static @Nullable Number number(String written) {
    String digits = written.replace("_", "").toLowerCase(Locale.ROOT);
    int radix =
        digits.startsWith("0x")
            ? 16
            : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 10;
    try {
      if (radix == 10 && (digits.contains(".") || digits.contains("e"))) {
        return Double.valueOf(digits);
      }
      long whole = Long.parseLong(radix == 10 ? digits : digits.substring(2), radix);
      return whole == (int) whole ? (Number) (int) whole : (Number) whole;
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
