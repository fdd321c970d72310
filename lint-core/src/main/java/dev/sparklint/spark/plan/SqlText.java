package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Texts;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.statement.Statement;
import net.sf.jsqlparser.statement.create.table.CreateTable;
import net.sf.jsqlparser.statement.insert.Insert;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** Parses Spark SQL with JSqlParser. Text that it cannot parse is simply unknown. */
final class SqlText {
  static final String HOLE = "spark_lint_hole";
  static final String DISTRIBUTE = "spark_lint_distribute";
  static final String LOCAL_SORT = "spark_lint_sort";

  private static final int LONGEST = 100_000;

  /** The parser's time grows steeply with nesting. */
  private static final int DEEPEST = 12;

  private static final Pattern SPARK_ONLY =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`|(==)|\\b(distribute|cluster|sort)\\s+by\\b",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private SqlText() {}

  /** An expression, with its alias if it has one. */
  static Expr expression(String text, Place place) {
    CCJSqlParser parser = parserFor(text);
    try {
      SelectItem<?> item = parser == null ? null : parser.SelectItem();
      boolean whole = parser != null && parser.getNextToken().kind == CCJSqlParserConstants.EOF;
      return item == null || !whole
          ? Expr.Marker.OPAQUE
          : new SqlExpressions(place, Map.of()).item(item);
    } catch (ParseException | RuntimeException e) {
      return Expr.Marker.OPAQUE;
    }
  }

  static Plans.Planned query(String text, Map<String, Relation> views, Place place) {
    CCJSqlParser parser = text.toLowerCase(Locale.ROOT).contains("select") ? parserFor(text) : null;
    try {
      Statement statement = parser == null ? null : parser.Statement();
      Select select =
          statement instanceof Insert insert
              ? insert.getSelect()
              : statement instanceof CreateTable table
                  ? table.getSelect()
                  : statement instanceof Select plain ? plain : null;
      if (select != null) {
        SqlQueries queries = new SqlQueries(views, place);
        return new Plans.Planned(queries.relation(select), queries.exchanges(), null);
      }
      return Plans.Planned.of(Relations.opaque(false));
    } catch (ParseException | RuntimeException e) {
      return Plans.Planned.of(Relations.opaque(false));
    }
  }

  private static @Nullable CCJSqlParser parserFor(String text) {
    if (text.isBlank()
        || text.equals(Texts.HOLE)
        || text.length() > LONGEST
        || CCJSqlParserUtil.getNestingDepth(text) > DEEPEST) {
      return null;
    }
    return CCJSqlParserUtil.newParser(standardised(text))
        .withAllowComplexParsing(false)
        .withBackslashEscapeCharacter(true);
  }

  /**
   * Spark's own clauses stand where ORDER BY does, so they become one that starts with a marker.
   */
  private static String standardised(String text) {
    boolean[] afterDistribute = {false};
    return SPARK_ONLY
        .matcher(text.replace(Texts.HOLE, HOLE))
        .replaceAll(
            match -> {
              String clause = match.group(2);
              if (clause == null) {
                return match.group(1) != null ? "=" : Matcher.quoteReplacement(match.group());
              }
              boolean sort = clause.equalsIgnoreCase("sort");
              String start = sort && afterDistribute[0] ? ", " : "ORDER BY ";
              afterDistribute[0] = clause.equalsIgnoreCase("distribute");
              return start + (sort ? LOCAL_SORT : DISTRIBUTE) + ",";
            });
  }
}
