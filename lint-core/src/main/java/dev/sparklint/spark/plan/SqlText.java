package dev.sparklint.spark.plan;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

/** Parses Spark SQL with JSqlParser. Text that it cannot parse is unknown, and noted. */
public final class SqlText {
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

  /** One text that was to be read; {@code problem} says why it was not. */
  public record Read(@Nullable String problem) {}

  private interface Reading<T> {
    @Nullable T from(CCJSqlParser parser) throws ParseException;
  }

  private final Knowledge knowledge;
  private final List<Read> reads = new ArrayList<>();

  SqlText(Knowledge knowledge) {
    this.knowledge = knowledge;
  }

  Knowledge knowledge() {
    return knowledge;
  }

  /** The texts since the last call of this method. */
  public List<Read> takeReads() {
    List<Read> taken = List.copyOf(reads);
    reads.clear();
    return taken;
  }

  /** An expression, with its alias if it has one. */
  Expr expression(Value text, Place place) {
    return read(
            text,
            parser -> {
              SelectItem<?> item = parser.SelectItem();
              return parser.getNextToken().kind == CCJSqlParserConstants.EOF
                  ? new SqlExpressions(place, Map.of()).item(item)
                  : null;
            })
        .orElse(Expr.Marker.OPAQUE);
  }

  Plans.Planned query(Value text, Map<String, Relation> views, Place place) {
    String spelled = Texts.of(text).strip().toLowerCase(Locale.ROOT);
    // A command without a query shuffles nothing that we look at.
    boolean command =
        !spelled.contains("select")
            && !spelled.startsWith(Texts.HOLE)
            && !spelled.startsWith("merge");
    return (command
            ? Optional.<Plans.Planned>empty()
            : read(text, parser -> planOf(parser.Statement(), views, place)))
        .orElse(Plans.Planned.of(Relations.opaque(false)));
  }

  private Plans.@Nullable Planned planOf(
      Statement statement, Map<String, Relation> views, Place place) {
    Select select =
        statement instanceof Insert insert
            ? insert.getSelect()
            : statement instanceof CreateTable table
                ? table.getSelect()
                : statement instanceof Select plain ? plain : null;
    SqlQueries queries = new SqlQueries(this, views, place);
    return select == null
        ? null
        : new Plans.Planned(queries.relation(select), queries.exchanges(), null);
  }

  private <T> Optional<T> read(Value value, Reading<T> reading) {
    String text = Texts.of(value);
    String problem = obstacleTo(text);
    T result = null;
    try {
      result =
          problem != null
              ? null
              : reading.from(
                  CCJSqlParserUtil.newParser(standardised(text))
                      .withAllowComplexParsing(false)
                      .withBackslashEscapeCharacter(true));
    } catch (ParseException | RuntimeException e) {
      // The parser's message quotes the text, which may hold a credential.
    }
    if (result == null && problem == null) {
      problem =
          text.contains(Texts.HOLE)
              ? "a part of it is not known"
              : "it has syntax that is not understood";
    }
    String cutOff = problem == null ? null : Terms.cutOffIn(List.of(value), any -> true);
    reads.add(new Read(cutOff == null ? problem : cutOff));
    return Optional.ofNullable(result);
  }

  private static @Nullable String obstacleTo(String text) {
    if (text.isBlank() || text.equals(Texts.HOLE)) {
      return "its text is not known";
    } else if (text.length() > LONGEST) {
      return "it is longer than the limit of " + LONGEST + " characters";
    }
    return CCJSqlParserUtil.getNestingDepth(text) > DEEPEST
        ? "it nests brackets more than " + DEEPEST + " deep"
        : null;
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
