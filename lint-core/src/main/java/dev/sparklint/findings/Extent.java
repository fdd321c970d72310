package dev.sparklint.findings;

import java.util.regex.Pattern;

/** Finds where a piece of code ends, in text whose comments and literals are blanked. */
final class Extent {
  /** A line break that ends a Scala statement: no operator before it, and no continuation after. */
  private static final Pattern SCALA_END =
      Pattern.compile(
          "(?<![=>,.+&|\\s])[ \\t]*+\\R\\s*+(?![.]|(?:else|catch|finally|yield|with|extends)\\b)");

  private Extent() {}

  /** The end of the Scala statement or definition at or after {@code start}. */
  static int ofScalaStatement(String code, int start) {
    int at = start;
    while (at < code.length() && Character.isWhitespace(code.charAt(at))) {
      at++;
    }
    while (true) {
      int stop = firstOutsideBrackets(code, at, ";\r\n");
      int last = stop;
      while (last > at && Character.isWhitespace(code.charAt(last - 1))) {
        last--;
      }
      if (stop == code.length()
          || !Character.isWhitespace(code.charAt(stop))
          || (last > at
              && SCALA_END
                  .matcher(code)
                  .useTransparentBounds(true)
                  .region(last, code.length())
                  .lookingAt())) {
        return stop;
      }
      at = stop + 1;
    }
  }

  /**
   * The end of the logical line at or after {@code start}; a decorator goes with what it decorates.
   */
  static int ofPythonStatement(String code, int start) {
    int end = start;
    String line;
    do {
      int from = end;
      end = firstOutsideBrackets(code, Math.min(from + 1, code.length()), "\r\n");
      line = code.substring(from, end).strip();
    } while (end < code.length()
        && (line.isEmpty() || line.startsWith("@") || line.endsWith("\\")));
    return end;
  }

  /**
   * Where the bracket opens that the line at {@code start} begins by closing; else on that line.
   */
  static int ofOpening(String code, int start) {
    int at = start;
    while (code.startsWith(" ", at) || code.startsWith("\t", at)) {
      at++;
    }
    for (int depth = 0; at >= 0 && at < code.length(); at--) {
      depth +=
          ")]}".indexOf(code.charAt(at)) >= 0 ? 1 : "([{".indexOf(code.charAt(at)) >= 0 ? -1 : 0;
      if (depth <= 0) {
        return at;
      }
    }
    return start;
  }

  /** The end of the statement at {@code start}, or of the head of a block such as a loop. */
  static int ofStatement(String code, int start) {
    return firstOutsideBrackets(code, start, ";{");
  }

  /** The end of the SQL statement, or of the query in brackets, at {@code start}. */
  static int ofQuery(String code, int start) {
    return firstOutsideBrackets(code, start, ";");
  }

  /** The end of the class, method, field or variable at {@code start}. */
  static int ofDeclaration(String code, int start) {
    int stop = firstOutsideBrackets(code, start, ";{=");
    if (code.startsWith("=", stop)) {
      return firstOutsideBrackets(code, stop, ";");
    }
    return code.startsWith("{", stop) ? firstOutsideBrackets(code, stop + 1, "") : stop;
  }

  /** The offset of the first of {@code stops}, or of the bracket that closes an outer one. */
  static int firstOutsideBrackets(String code, int start, String stops) {
    int depth = 0;
    for (int at = start; at < code.length(); at++) {
      char c = code.charAt(at);
      if (depth == 0 && stops.indexOf(c) >= 0) {
        return at;
      }
      if ("({[".indexOf(c) >= 0) {
        depth++;
      } else if (")}]".indexOf(c) >= 0 && --depth < 0) {
        return at;
      }
    }
    return code.length();
  }
}
