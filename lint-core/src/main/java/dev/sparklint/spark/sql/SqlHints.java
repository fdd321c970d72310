package dev.sparklint.spark.sql;

import dev.sparklint.source.Quote;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Join;
import dev.sparklint.spark.plan.Labelled;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Repartition;
import dev.sparklint.spark.plan.Where;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.HintContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.HintStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SelectClauseContext;
import org.jspecify.annotations.Nullable;

/** The hints of one SELECT. */
record SqlHints(List<Hint> all) {
  static final SqlHints NONE = new SqlHints(List.of());

  /** {@code name} is in lower case. */
  record Hint(String name, List<Expr> parameters, Where where) {}

  static SqlHints of(SelectClauseContext select, SqlQueries queries) {
    List<Hint> hints = new ArrayList<>();
    for (HintContext comment : select.hints) {
      for (HintStatementContext hint : comment.hintStatements) {
        String name = queries.text.name(hint.hintName);
        hints.add(
            new Hint(
                name,
                queries.expressions.keys(hint.parameters),
                queries.text.where("the " + name.toUpperCase(Locale.ROOT) + " hint", hint)));
      }
    }
    return new SqlHints(hints);
  }

  /** How to join the table or alias. A hint that is not known may say to broadcast it. */
  @Nullable String joinHintOf(List<String> names) {
    for (Hint hint : all) {
      boolean meant =
          hint.parameters().stream()
              .anyMatch(
                  each ->
                      each instanceof Expr.Unknown
                          || (each instanceof Expr.Name name && names.contains(name.name())));
      if (hint.name().contains(Quote.HOLE)) {
        return "broadcast";
      } else if (meant && Join.isHint(hint.name())) {
        return hint.name();
      }
    }
    return null;
  }

  /** The first hint is applied last. */
  Plan applyTo(Plan selected) {
    Plan plan = selected;
    for (int i = all.size() - 1; i >= 0; i--) {
      Hint hint = all.get(i);
      Repartition.Way way = Repartition.ofHint(hint.name());
      List<Expr> parameters = hint.parameters();
      if (way != null) {
        boolean counted = !parameters.isEmpty() && !(parameters.get(0) instanceof Expr.Name);
        plan =
            new Repartition(
                plan,
                way,
                counted ? Exchange.Count.of(parameters.get(0)) : Exchange.Count.CONFIGURED,
                parameters.subList(counted ? 1 : 0, parameters.size()),
                hint.where());
      } else if (parameters.isEmpty() && Join.isHint(hint.name())) {
        plan = new Labelled(plan, null, hint.name());
      }
    }
    return plan;
  }
}
