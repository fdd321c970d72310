package dev.sparklint.spark.sql;

import dev.sparklint.source.Passage;
import dev.sparklint.source.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one statement or expression.
 *
 * @param passage the whole text that it is a part of
 * @param tokens without spaces and comments, up to a {@code refusal}
 * @param refusal the limit that it is past
 */
record Statement(Passage passage, List<Token> tokens, @Nullable String refusal) {
  private static final int LONGEST = 1_000_000;
  private static final int DEEPEST = 100;
  private static final Set<Integer> BLOCKS =
      Set.of(
          SqlBaseLexer.IF,
          SqlBaseLexer.LOOP,
          SqlBaseLexer.WHILE,
          SqlBaseLexer.REPEAT,
          SqlBaseLexer.FOR);

  /** Spark's variables may stand anywhere, and so may a template engine's optional blocks. */
  private static final Pattern VARIABLE =
      Pattern.compile(
          "\\$\\{[^{}\\n]*+}|\\{%-?\\s*+(if|for)\\b(?s:.{0,5000}?)\\{%-?\\s*+end\\1\\s*+-?%}|<#(if|list)\\b(?s:.{0,5000}?)</#\\2>");

  /** Spark has no such comment, so the code that loads the text drops it. */
  private static final Pattern LOADERS_COMMENT = Pattern.compile("(?m)^#(?![{]).*+");

  /** Outside of quotes and comments, these are no SQL. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "'[^']*+'|\"[^\"]*+\"|`[^`]*+`|--[^\\n]*+|/\\*(?!\\+)(?s:.*?)\\*/|(\\{\\{[^{}]*+}}|\\{%[^{}]*%}|#?\\{[\\w.]*+}|\\$[A-Za-z_]\\w*+\\$?+|@[A-Za-z_][\\w.]*+@)");

  /**
   * Hands on each statement as it is cut out, so that a long script is never in memory as tokens.
   */
  static void forEachIn(Passage text, Consumer<Statement> action) {
    Passage passage =
        text.replace(LOADERS_COMMENT, match -> Passage.EMPTY)
            .replace(VARIABLE, match -> Passage.HOLE)
            .replace(PLACEHOLDER, match -> match.group(1) == null ? null : Passage.HOLE);
    SqlBaseLexer lexer = new SqlBaseLexer(CharStreams.fromString(forLexer(passage.text())));
    lexer.removeErrorListeners();
    Cutter cutter = new Cutter(passage, action);
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      if (token.getChannel() == Token.DEFAULT_CHANNEL) {
        cutter.add(token);
      }
    }
    cutter.finish();
  }

  /** The grammar wants upper case. Each character stays one, so that offsets hold. */
  private static String forLexer(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      boolean letter =
          Character.isSurrogate(characters[i]) || characters[i] == Quote.HOLE.charAt(0);
      characters[i] = letter ? '_' : Character.toUpperCase(characters[i]);
    }
    return new String(characters);
  }

  String textOf(Token token) {
    return passage.text().substring(token.getStartIndex(), token.getStopIndex() + 1);
  }

  String text() {
    return passage.text().substring(tokens.get(0).getStartIndex(), last().getStopIndex() + 1);
  }

  Token last() {
    return tokens.get(tokens.size() - 1);
  }

  /** Whether the token is nothing but holes. */
  boolean isHole(Token token) {
    return token.getType() == SqlBaseLexer.IDENTIFIER
        && textOf(token).replace(Quote.HOLE, "").isEmpty();
  }

  boolean startsWith(int... types) {
    return IntStream.of(types).anyMatch(type -> tokens.get(0).getType() == type);
  }

  boolean has(int type) {
    return tokens.stream().anyMatch(token -> token.getType() == type);
  }

  /** Cuts at semicolons, but not inside a {@code BEGIN ... END} block. */
  private static final class Cutter {
    private final Passage passage;
    private final Consumer<Statement> action;
    private List<Token> tokens = new ArrayList<>();
    private @Nullable String refusal;
    private int brackets;
    private int blocks;
    private int previous;

    Cutter(Passage passage, Consumer<Statement> action) {
      this.passage = passage;
      this.action = action;
    }

    void add(Token token) {
      int type = token.getType();
      if (type == SqlBaseLexer.SEMICOLON && (blocks <= 0 || tokens.size() <= 2)) {
        finish();
        return;
      }
      if (tokens.isEmpty()
          ? type == SqlBaseLexer.BEGIN
          : tokens.get(0).getType() == SqlBaseLexer.BEGIN) {
        boolean opens =
            previous == SqlBaseLexer.END
                ? BLOCKS.contains(type)
                : type == SqlBaseLexer.BEGIN || type == SqlBaseLexer.CASE;
        blocks += (opens ? 1 : 0) - (type == SqlBaseLexer.END ? 1 : 0);
      }
      previous = type;
      brackets +=
          (type == SqlBaseLexer.LEFT_PAREN ? 1 : 0) - (type == SqlBaseLexer.RIGHT_PAREN ? 1 : 0);
      if (brackets > DEEPEST) {
        refusal = "it nests brackets more than " + DEEPEST + " deep";
      } else if (!tokens.isEmpty()
          && token.getStopIndex() - tokens.get(0).getStartIndex() >= LONGEST) {
        refusal = "it is longer than the limit of " + LONGEST + " characters";
      }
      if (refusal == null) {
        tokens.add(token);
      }
    }

    void finish() {
      if (!tokens.isEmpty()) {
        action.accept(new Statement(passage, tokens, refusal));
      }
      tokens = new ArrayList<>();
      refusal = null;
      brackets = 0;
      blocks = 0;
      previous = 0;
    }
  }
}
