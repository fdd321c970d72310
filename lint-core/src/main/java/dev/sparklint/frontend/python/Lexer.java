package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Token.Sort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a range of a file into tokens. */
final class Lexer {
  private static final int TAB = 8;
  private static final int DEEPEST_STRING = 100;
  private static final List<String> LONG_OPERATORS =
      List.of(
          "**=", "//=", ">>=", "<<=", "...", "**", "//", ">>", "<<", "<=", ">=", "==", "!=", "->",
          ":=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "@=");
  private static final Set<String> PREFIXES =
      Set.of("r", "u", "b", "f", "t", "br", "rb", "fr", "rf", "tr", "rt", "ur");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)0[xob][\\da-f_]++l?|(?:\\d[\\d_]*+\\.?+|\\.)[\\d_]*+(?:e[-+]?\\d[\\d_]*+)?[jl]?");

  /** IPython takes these as commands even without a sign. */
  private static final Pattern COMMAND =
      Pattern.compile("[%!?]|(?:pip3?|conda|ls|cd|pwd)[ \\t]++[-\\w/~]|[\\w.]++\\?");

  private final String source;
  private final int end;
  private final boolean notebook;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Integer> indents = new ArrayDeque<>();
  private int at;
  private int brackets;
  private int strings;

  private Lexer(String source, int start, int end, boolean notebook) {
    this.source = source;
    this.at = start;
    this.end = end;
    this.notebook = notebook;
  }

  static List<Token> tokens(String source, int start, int end, boolean notebook) {
    Lexer lexer = new Lexer(source, start, end, notebook);
    while (lexer.at < end) {
      lexer.line();
    }
    lexer.indents.stream().skip(1).forEach(open -> lexer.add(Sort.DEDENT, "", end));
    lexer.add(Sort.END, "", end);
    return lexer.tokens;
  }

  private char peek(int ahead) {
    return at + ahead < end ? source.charAt(at + ahead) : '\n';
  }

  private boolean atLineEnd() {
    return peek(0) == '\n' || peek(0) == '\r';
  }

  private void add(Sort type, String text, int start) {
    tokens.add(new Token(type, text, Math.min(start, end), Math.min(at, end)));
  }

  private void line() {
    int column = 0;
    for (; " \t\f".indexOf(peek(0)) >= 0; at++) {
      column = peek(0) == ' ' ? column + 1 : peek(0) == '\t' ? (column / TAB + 1) * TAB : 0;
    }
    skipSpace();
    if (!atLineEnd()) {
      indent(column);
      if (notebook && COMMAND.matcher(source).region(at, end).lookingAt()) {
        magic();
      }
      int start = at;
      for (; !atLineEnd(); skipSpace()) {
        token();
      }
      if (brackets > 0) {
        throw new SyntaxError("a bracket is never closed", start);
      }
      add(Sort.NEWLINE, "", at);
    }
    at++;
  }

  private void indent(int column) {
    if (indents.isEmpty()) {
      // A notebook's cell may be indented as a whole.
      indents.push(notebook ? column : 0);
    }
    if (column > indents.getFirst()) {
      indents.push(column);
      add(Sort.INDENT, "", at);
    }
    while (column < indents.getFirst() && indents.size() > 1) {
      indents.pop();
      add(Sort.DEDENT, "", at);
    }
    if (column != indents.getFirst()) {
      throw new SyntaxError("its indentation matches no outer line", at);
    }
  }

  private void skipSpace() {
    while (at < end) {
      char next = peek(0);
      if (next == '#') {
        while (!atLineEnd()) {
          at++;
        }
      } else if (next == ' ' || next == '\t' || next == '\f' || (brackets > 0 && atLineEnd())) {
        at++;
      } else if (!skipJoint()) {
        return;
      }
    }
  }

  private boolean skipJoint() {
    boolean joins = peek(0) == '\\' && (peek(1) == '\n' || peek(1) == '\r');
    at += !joins ? 0 : peek(1) == '\r' && peek(2) == '\n' ? 3 : 2;
    return joins;
  }

  private void magic() {
    int start = at;
    while (!atLineEnd()) {
      if (!skipJoint()) {
        at++;
      }
    }
    add(Sort.MAGIC, "", start);
  }

  private void token() {
    int start = at;
    char first = peek(0);
    if (first == '"' || first == '\'') {
      string("", start);
    } else if (first == '_' || Character.isUnicodeIdentifierStart(source.codePointAt(at))) {
      while (at < end && Character.isUnicodeIdentifierPart(source.codePointAt(at))) {
        at += Character.charCount(source.codePointAt(at));
      }
      String word = source.substring(start, at);
      if ((peek(0) == '"' || peek(0) == '\'') && PREFIXES.contains(word.toLowerCase(Locale.ROOT))) {
        string(word.toLowerCase(Locale.ROOT), start);
      } else {
        add(Sort.WORD, word, start);
      }
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      Matcher number = NUMBER.matcher(source).region(at, end);
      at = number.lookingAt() ? number.end() : at + 1;
      add(Sort.NUMBER, source.substring(start, at), start);
    } else if (notebook
        && (first == '%' || first == '!')
        && brackets == 0
        && tokens.size() > 0
        && tokens.get(tokens.size() - 1).is("=")) {
      magic();
    } else {
      operator(first, start);
    }
  }

  private static boolean isDigit(char sign) {
    return sign >= '0' && sign <= '9';
  }

  private void operator(char first, int start) {
    String sign = String.valueOf(first);
    for (int i = 0;
        "*/<>=.".indexOf(peek(1)) >= 0 && i < LONG_OPERATORS.size() && sign.length() == 1;
        i++) {
      sign = source.startsWith(LONG_OPERATORS.get(i), at) ? LONG_OPERATORS.get(i) : sign;
    }
    brackets += "([{".indexOf(first) >= 0 ? 1 : ")]}".indexOf(first) >= 0 ? -1 : 0;
    at += sign.length();
    add(Sort.WORD, sign, start);
  }

  private void string(String prefix, int start) {
    String quote = String.valueOf(peek(0)).repeat(peek(1) == peek(0) && peek(2) == peek(0) ? 3 : 1);
    boolean formats = prefix.contains("f") || prefix.contains("t");
    at += quote.length();
    add(Sort.OPEN, prefix, start);
    int from = at;
    while (!source.startsWith(quote, at)) {
      if (at >= end || (quote.length() == 1 && atLineEnd())) {
        throw new SyntaxError("a string is never closed", start);
      } else if (formats && peek(0) == '{' && peek(1) != '{') {
        text(prefix, formats, from);
        field();
        from = at;
      } else if (formats && !prefix.contains("r") && source.startsWith("\\N{", at)) {
        at += 3;
      } else if (!skipJoint()) {
        at += (peek(0) == '\\' && peek(1) != '{') || (formats && peek(0) == '{') ? 2 : 1;
      }
    }
    text(prefix, formats, from);
    at += quote.length();
    add(Sort.CLOSE, "", at);
  }

  private void text(String prefix, boolean formats, int from) {
    String written = source.substring(from, at);
    written = formats ? written.replace("{{", "{").replace("}}", "}") : written;
    add(Sort.TEXT, Literals.text(written, prefix.contains("r")), from);
  }

  /** An f-string's expression, up to its conversion, its format or its end. */
  private void field() {
    int start = at++;
    int level = ++brackets;
    if (++strings > DEEPEST_STRING) {
      throw new SyntaxError("f-strings nest deeper than the limit of " + DEEPEST_STRING, start);
    }
    for (skipSpace(); at < end && (brackets > level || !endsExpression()); skipSpace()) {
      token();
    }
    int format = at;
    for (int open = 1; open > 0; at++) {
      if (at >= end) {
        throw new SyntaxError("a string is never closed", start);
      }
      open += peek(0) == '{' ? 1 : peek(0) == '}' ? -1 : 0;
    }
    add(Sort.FORMAT, source.substring(format, at - 1), format);
    brackets--;
    strings--;
  }

  private boolean endsExpression() {
    return peek(0) == '}'
        || peek(0) == ':'
        || ((peek(0) == '!' || peek(0) == '=') && peek(1) != '=');
  }
}
