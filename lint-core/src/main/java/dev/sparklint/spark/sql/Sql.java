package dev.sparklint.spark.sql;

import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.Site;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.SourceFile;
import dev.sparklint.spark.plan.Choice;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CompoundOrSingleStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleExpressionContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads the SQL that one trace gives Spark. The grammar is loaded by the first text that is known.
 */
public final class Sql {
  private static final Pattern SETTING = Pattern.compile("(?is)set\\s++([\\w.]++)\\s*+=\\s*+(.*)");

  /** A hole that touches a keyword is a piece of its own, and no part of a name. */
  private static final String KEYWORD =
      "(?:SELECT|FROM|WHERE|JOIN|GROUP|ORDER|PARTITION|HAVING|LIMIT|UNION|AND|OR|BY|ON)";

  private static final Pattern GLUED =
      Pattern.compile(
          Quote.HOLE
              + "(?="
              + KEYWORD
              + "\\b|(?i:(?:group|order|partition)\\s++by|select\\s))|(?<=\\b"
              + KEYWORD
              + ")"
              + Quote.HOLE);

  /** Hears what the SQL does besides its plans. */
  public interface Listener {
    /** The call is given SQL, which is one of these texts. */
    void read(Site site, List<Passage> texts);

    void cutOff(CutOff cutOff);

    /** The file is read although only a part of its name is known. */
    void guessed(SourceFile file);

    /** A SET statement. */
    void set(String option, String value);
  }

  /** Where to look for the files that the code names. */
  public record Files(SqlFiles all, boolean withTests) {}

  private final Files files;
  private final Functions functions;
  private final Views views;
  private final Planner planner;
  private final Listener listener;

  public Sql(Files files, Functions functions, Views views, Planner planner, Listener listener) {
    this.files = files;
    this.functions = functions;
    this.views = views;
    this.planner = planner;
    this.listener = listener;
  }

  /** Runs the statements that the value may hold, and gives the result of its queries. */
  public Plan run(Value value, Origin.Call call) {
    List<Plan> results = new ArrayList<>();
    boolean whole =
        forEachStatement(
            value,
            call,
            Texts.Source.NONE,
            statement -> {
              Matcher setting =
                  SETTING.matcher(statement.startsWith(SqlBaseLexer.SET) ? statement.text() : "");
              if (setting.matches()) {
                listener.set(setting.group(1), setting.group(2).strip());
                return true;
              }
              return run(statement, call, results);
            });
    if (!whole || results.isEmpty()) {
      results.add(whole ? Source.fewRows() : Source.table());
    }
    return results.size() == 1 ? results.get(0) : new Choice(results, false);
  }

  /** An expression, with its alias if it has one; {@code known} gives the text of a stand-in. */
  public Expr expression(Value value, Origin.Call call, Texts.Source known) {
    List<Expr> readings = new ArrayList<>();
    boolean whole =
        forEachStatement(
            value,
            call,
            known,
            statement -> {
              SqlParser.Attempt parsed = parse(statement, SqlParser::expression, call);
              return parsed != null
                  && readings.add(
                      reader(statement, parsed, call)
                          .expression(
                              (SingleExpressionContext) Objects.requireNonNull(parsed.tree())));
            });
    if (!whole || readings.isEmpty()) {
      return SqlText.HOLE;
    }
    return readings.size() == 1
        ? readings.get(0)
        : new Expr.OneOf(readings.stream().map(each -> new Expr.Option(each, null)).toList());
  }

  /** Whether all were read. */
  private boolean forEachStatement(
      Value value, Origin.Call call, Texts.Source known, Predicate<Statement> reader) {

    NamedFiles named =
        new NamedFiles(files.all(), files.withTests(), call.site(), listener::guessed);
    List<Boolean> read = new ArrayList<>();
    List<Passage> readings = SqlSources.readingsOf(value, named, known);
    listener.read(call.site(), readings);
    for (Passage reading : readings) {
      if (reading.text().contains(Quote.HOLE) && reading.text().replace(Quote.HOLE, "").isBlank()) {
        String reason =
            named.problem() != null ? named.problem() : Terms.cutOffIn(List.of(value), any -> true);
        notRead(
            call, call.site().place(), Objects.requireNonNullElse(reason, "its text is not known"));
        read.add(false);
      } else {
        Passage apart =
            reading.text().contains(Quote.HOLE)
                ? reading.replace(GLUED, match -> Passage.unplaced(" " + Quote.HOLE + " "))
                : reading;
        Statement.forEachIn(apart, statement -> read.add(reader.test(statement)));
      }
    }
    if (readings.size() > 1) {
      planner.doubtCommands();
    }
    if (named.problem() != null) {
      notRead(call, call.site().place(), named.problem());
    }
    return !read.contains(false);
  }

  private boolean run(Statement statement, Origin.Call call, List<Plan> results) {
    boolean concernsViews =
        statement.startsWith(SqlBaseLexer.CACHE, SqlBaseLexer.UNCACHE)
            || statement.has(SqlBaseLexer.VIEW);
    if (!mayHoldQuery(statement) && !concernsViews) {
      return true;
    } else if (statement.startsWith(SqlBaseLexer.EXECUTE)) {
      notRead(call, placeOf(statement, 0, call), "EXECUTE IMMEDIATE builds its query at run time");
      return false;
    }
    SqlParser.Attempt parsed = parse(statement, SqlParser::statement, call);
    if (parsed == null) {
      return false;
    }
    parsed
        .fillings()
        .forEach(
            (offset, types) -> {
              if (types.contains(SqlBaseLexer.TABLE)) {
                notRead(call, placeOf(statement, offset, call), "a query in it is not known");
              }
            });
    Optional.ofNullable(
            reader(statement, parsed, call)
                .run((CompoundOrSingleStatementContext) Objects.requireNonNull(parsed.tree())))
        .ifPresent(results::add);
    return true;
  }

  /**
   * Other commands shuffle nothing that we look at, and may be a plugin's, such as Delta's
   * OPTIMIZE.
   */
  private static boolean mayHoldQuery(Statement statement) {
    boolean endsOpen =
        statement.isHole(statement.last())
            && !statement.has(SqlBaseLexer.VALUES)
            && (statement.startsWith(SqlBaseLexer.INSERT) || statement.has(SqlBaseLexer.AS));
    boolean cutShort = statement.refusal() != null && !statement.has(SqlBaseLexer.VALUES);
    return cutShort
        || statement.has(SqlBaseLexer.SELECT)
        || (statement.has(SqlBaseLexer.FROM) && !statement.startsWith(SqlBaseLexer.SHOW))
        || statement.startsWith(
            SqlBaseLexer.MERGE,
            SqlBaseLexer.TABLE,
            SqlBaseLexer.WITH,
            SqlBaseLexer.EXECUTE,
            SqlBaseLexer.LEFT_PAREN)
        || statement.textOf(statement.tokens().get(0)).contains(Quote.HOLE)
        || endsOpen;
  }

  /** Null if it cannot be read. No message quotes the text, which may hold a credential. */
  private SqlParser.@Nullable Attempt parse(
      Statement statement, Function<Statement, SqlParser.Attempt> parser, Origin.Call call) {
    if (statement.refusal() != null) {
      notRead(call, placeOf(statement, 0, call), statement.refusal());
      return null;
    }
    SqlParser.Attempt parsed = parser.apply(statement);
    if (parsed.tree() == null) {
      notRead(
          call,
          placeOf(statement, parsed.reached(), call),
          statement.text().contains(Quote.HOLE)
              ? "too much of it is not known"
              : "Spark's grammar does not accept it");
    }
    return parsed.tree() == null ? null : parsed;
  }

  private SqlStatements reader(Statement statement, SqlParser.Attempt parsed, Origin.Call call) {
    return new SqlStatements(
        new SqlText(statement.passage(), parsed.fillings(), call.site()),
        functions,
        views,
        planner);
  }

  /** That of the last token that starts at or before the offset, or of the first. */
  private static Place placeOf(Statement statement, int offset, Origin.Call call) {
    var token =
        statement.tokens().stream()
            .filter(each -> each.getStartIndex() <= offset && !statement.isHole(each))
            .reduce((earlier, later) -> later)
            .orElse(statement.tokens().get(0));
    return Objects.requireNonNullElse(
        statement.passage().placeOf(token.getStartIndex(), token.getStopIndex() + 1),
        call.site().place());
  }

  private void notRead(Origin.Call call, Place place, String reason) {
    listener.cutOff(
        new CutOff(
            call.site(),
            place,
            "the SQL given to " + call.name() + "() is not read, as " + reason));
  }
}
