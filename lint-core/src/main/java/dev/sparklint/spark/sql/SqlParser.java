package dev.sparklint.spark.sql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.jspecify.annotations.Nullable;

/**
 * Parses with Spark's grammar. A hole is read as a name, or else as whatever lets the parser get
 * furthest.
 */
final class SqlParser {
  private static final int HOLES_TRIED = 4;
  private static final long MOST_TOKENS_TRIED = 2_000_000;

  /** What a hole may stand for, by the types of its tokens. */
  private static final List<List<Integer>> FILLINGS =
      List.of(
          List.of(),
          List.of(SqlBaseLexer.INTEGER_VALUE),
          List.of(SqlBaseLexer.STRING_LITERAL),
          List.of(SqlBaseLexer.TABLE, SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.IDENTIFIER, SqlBaseLexer.COMMA),
          List.of(SqlBaseLexer.HAT),
          List.of(SqlBaseLexer.LEFT_PAREN, SqlBaseLexer.IDENTIFIER, SqlBaseLexer.RIGHT_PAREN),
          List.of(
              SqlBaseLexer.WHEN,
              SqlBaseLexer.IDENTIFIER,
              SqlBaseLexer.THEN,
              SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.IDENTIFIER, SqlBaseLexer.EQ, SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.INTEGER_VALUE, SqlBaseLexer.DAYS),
          List.of(
              SqlBaseLexer.IDENTIFIER,
              SqlBaseLexer.AS,
              SqlBaseLexer.LEFT_PAREN,
              SqlBaseLexer.TABLE,
              SqlBaseLexer.IDENTIFIER,
              SqlBaseLexer.RIGHT_PAREN),
          List.of(SqlBaseLexer.SELECT, SqlBaseLexer.IDENTIFIER, SqlBaseLexer.FROM),
          List.of(SqlBaseLexer.WHEN, SqlBaseLexer.MATCHED, SqlBaseLexer.THEN, SqlBaseLexer.DELETE));

  /**
   * One try at a statement.
   *
   * @param tree null if it failed
   * @param reached the offset of the token at which it failed
   * @param fillings by the offset of each hole that is not read as a name
   */
  record Attempt(
      @Nullable ParserRuleContext tree, int reached, SortedMap<Integer, List<Integer>> fillings) {}

  private final Statement statement;
  private final Function<SqlBaseParser, ParserRuleContext> rule;
  private long tokensTried;

  private SqlParser(Statement statement, Function<SqlBaseParser, ParserRuleContext> rule) {
    this.statement = statement;
    this.rule = rule;
  }

  static Attempt statement(Statement statement) {
    return new SqlParser(statement, SqlBaseParser::compoundOrSingleStatement).parse();
  }

  static Attempt expression(Statement statement) {
    return new SqlParser(statement, SqlBaseParser::singleExpression).parse();
  }

  private Attempt parse() {
    Attempt best = attempt(new TreeMap<>(), PredictionMode.SLL);
    while (best.tree() == null) {
      Attempt better = withOneMoreFilling(best);
      if (better.tree() == null && better.reached() <= best.reached()) {
        // The quick mode refuses a few valid statements.
        return attempt(best.fillings(), PredictionMode.LL);
      }
      best = better;
    }
    return best;
  }

  private Attempt withOneMoreFilling(Attempt failed) {
    // The parser may give up before the hole that is to blame, having looked ahead.
    List<Integer> holes =
        statement.tokens().stream()
            .filter(statement::isHole)
            .map(Token::getStartIndex)
            .sorted(Comparator.comparingInt(offset -> Math.abs(offset - failed.reached())))
            .limit(HOLES_TRIED)
            .toList();
    // What gets past the next hole as well is good enough.
    int next =
        holes.stream()
            .filter(offset -> offset > failed.reached())
            .min(Integer::compare)
            .orElse(Integer.MAX_VALUE - 1);
    Attempt best = failed;
    for (List<Integer> filling : FILLINGS) {
      for (int i = 0; i < holes.size() && tokensTried < MOST_TOKENS_TRIED; i++) {
        SortedMap<Integer, List<Integer>> fillings = new TreeMap<>(failed.fillings());
        fillings.put(holes.get(i), filling);
        Attempt attempt = attempt(fillings, PredictionMode.SLL);
        if (attempt.reached() > next) {
          return attempt;
        }
        best = attempt.reached() > best.reached() ? attempt : best;
      }
    }
    return best;
  }

  private Attempt attempt(SortedMap<Integer, List<Integer>> fillings, PredictionMode mode) {
    List<Token> tokens = new ArrayList<>();
    for (Token token : statement.tokens()) {
      for (int type : fillings.getOrDefault(token.getStartIndex(), List.of(token.getType()))) {
        CommonToken copy = new CommonToken(token);
        copy.setType(type);
        tokens.add(copy);
      }
    }
    tokensTried += tokens.size();
    SqlBaseParser parser = new SqlBaseParser(new CommonTokenStream(new ListTokenSource(tokens)));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(mode);
    try {
      return new Attempt(rule.apply(parser), Integer.MAX_VALUE, fillings);
    } catch (ParseCancellationException e) {
      Token at =
          e.getCause() instanceof RecognitionException failure
              ? failure.getOffendingToken()
              : parser.getCurrentToken();
      return new Attempt(
          null,
          at.getType() == Token.EOF ? statement.last().getStopIndex() + 1 : at.getStartIndex(),
          fillings);
    }
  }
}
