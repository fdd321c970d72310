package dev.sparklint.spark.sql;

import dev.sparklint.spark.plan.Aggregate;
import dev.sparklint.spark.plan.Barrier;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Filter;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Project;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.spark.plan.Substitution;
import dev.sparklint.spark.plan.Where;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AggregationClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.GroupByClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.HavingClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionSeqContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QualifyClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SelectClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StarContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TransformClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WhereClauseContext;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of one SELECT in the order in which Spark applies them. */
final class SqlSelect {
  private final SqlQueries queries;
  private final SqlText text;
  private final SqlExpressions expressions;
  private final ParserRuleContext clauses;
  private final @Nullable SelectClauseContext select;
  private final SqlHints hints;

  /** {@code clauses} is any node whose children are the clauses, such as a step of a pipe. */
  SqlSelect(SqlQueries queries, ParserRuleContext clauses) {
    this.queries = queries;
    this.text = queries.text;
    this.expressions = queries.expressions;
    this.clauses = clauses;
    this.select = clause(SelectClauseContext.class);
    this.hints = select == null ? SqlHints.NONE : SqlHints.of(select, queries);
  }

  private <T extends ParserRuleContext> @Nullable T clause(Class<T> kind) {
    return clauses.getRuleContext(kind, 0);
  }

  Plan from(@Nullable FromClauseContext tables) {
    SqlRelations relations = new SqlRelations(queries, hints);
    Plan input = tables == null ? Source.fewRows() : relations.from(tables);
    return over(relations.withLateralViews(input, clauses));
  }

  Plan over(Plan input) {
    WhereClauseContext where = clause(WhereClauseContext.class);
    Plan plan = where == null ? input : filtered(input, where.booleanExpression());
    AggregationClauseContext grouping = clause(AggregationClauseContext.class);
    if (clause(TransformClauseContext.class) != null) {
      return Barrier.of(plan, Barrier.Kind.MULTIPLIES, text.where("TRANSFORM", clauses));
    } else if (select != null) {
      return hints.applyTo(selected(plan, select, grouping));
    } else if (where != null) {
      return plan;
    }
    // The AGGREGATE of a pipe gives its keys too.
    NamedExpressionSeqContext list = clause(NamedExpressionSeqContext.class);
    List<Expr> outputs = new ArrayList<>();
    if (grouping != null) {
      grouping.groupingExpressions.forEach(key -> outputs.addAll(expressions.item(key)));
      grouping.groupByClause().stream()
          .filter(key -> key.expression() != null)
          .forEach(key -> outputs.add(expressions.of(key.expression())));
    }
    List<Expr> keys = List.copyOf(outputs);
    outputs.addAll(list == null ? List.of() : expressions.outputs(list));
    Where at = text.where("GROUP BY", grouping == null ? clauses : grouping);
    return new Project(Aggregate.by(plan, keys, at), outputs, Set.of(), at);
  }

  private Plan filtered(Plan input, BooleanExpressionContext condition) {
    Plan plan = Filter.of(input, expressions.of(condition), text.where("WHERE", condition));
    return text.hasGapAfter(condition.getStop())
        ? Filter.of(plan, SqlText.HOLE, text.where("WHERE", condition))
        : plan;
  }

  private Plan selected(
      Plan input, SelectClauseContext select, @Nullable AggregationClauseContext grouping) {
    Where where = text.where("SELECT", select);
    List<Expr> outputs = expressions.outputs(select.namedExpressionSeq());
    HavingClauseContext having = clause(HavingClauseContext.class);
    Plan plan = input;
    if (grouping != null) {
      plan = grouped(input, grouping, outputs);
    } else if (having != null || Aggregate.isAnyIn(outputs)) {
      plan = Aggregate.by(input, List.of(), where);
    }
    if (having != null) {
      plan =
          Filter.of(
              plan,
              Substitution.ofNames(
                  expressions.of(having.booleanExpression()),
                  name -> aliased(name, input, outputs)),
              text.where("HAVING", having));
    }
    QualifyClauseContext qualify = clause(QualifyClauseContext.class);
    plan =
        qualify == null
            ? new Project(plan, outputs, exceptedBy(select), where)
            : qualified(plan, outputs, qualify, where);
    boolean distinct = select.setQuantifier() != null && select.setQuantifier().DISTINCT() != null;
    return distinct ? Aggregate.distinct(plan, where.named("DISTINCT")) : plan;
  }

  /** The columns of {@code * EXCEPT (a, b)}. */
  private Set<String> exceptedBy(SelectClauseContext select) {
    Set<String> names = new HashSet<>();
    for (NamedExpressionContext item : select.namedExpressionSeq().namedExpression()) {
      ParseTree node = item.expression();
      while (node.getChildCount() == 1) {
        node = node.getChild(0);
      }
      if (node instanceof StarContext star && star.exceptClause() != null) {
        star.exceptClause()
            .exceptCols
            .multipartIdentifier()
            .forEach(name -> names.add(text.name(name)));
      }
    }
    return names;
  }

  /**
   * The condition's own windows are computed beside the select list, and dropped after the test.
   */
  private Plan qualified(
      Plan input, List<Expr> outputs, QualifyClauseContext qualify, Where where) {
    List<Expr> all = new ArrayList<>(outputs);
    Set<String> added = new HashSet<>();
    Expr condition =
        Substitution.ofWindows(
            expressions.of(qualify.booleanExpression()),
            window -> {
              String name = Project.UNNAMED + "qualify" + added.size();
              added.add(name);
              all.add(new Expr.Alias(window, name));
              return Expr.Name.of(name);
            });
    Plan projected = new Project(input, all, exceptedBy(Objects.requireNonNull(select)), where);
    return Project.dropping(
        Filter.of(projected, condition, text.where("QUALIFY", qualify)), added, where);
  }

  private Plan grouped(Plan input, AggregationClauseContext grouping, List<Expr> outputs) {
    List<ParserRuleContext> written = new ArrayList<>(grouping.groupingExpressions);
    boolean subtotals = grouping.kind != null;
    for (GroupByClauseContext key : grouping.groupByClause()) {
      subtotals |= key.groupingAnalytics() != null;
      addExpressions(key, written);
    }
    List<Expr> keys = new ArrayList<>();
    for (Expr key : expressions.keys(written)) {
      Long position = key.number();
      if (position != null) {
        boolean counted =
            position >= 1
                && position <= outputs.size()
                && outputs.stream().limit(position).noneMatch(Expr.Unknown.class::isInstance);
        keys.add(counted ? outputs.get(position.intValue() - 1) : SqlText.HOLE);
      } else if (key.equals(Expr.Name.of("all"))) {
        outputs.stream().filter(output -> !Aggregate.isAnyIn(List.of(output))).forEach(keys::add);
      } else {
        keys.add(key instanceof Expr.Name name ? aliased(name, input, outputs) : key);
      }
    }
    Where where = text.where("GROUP BY", grouping);
    return subtotals
        ? Aggregate.withSubtotals(input, keys, where)
        : Aggregate.by(input, keys, where);
  }

  private static void addExpressions(ParserRuleContext node, List<ParserRuleContext> found) {
    if (node instanceof ExpressionContext) {
      found.add(node);
    } else {
      node.getRuleContexts(ParserRuleContext.class).forEach(child -> addExpressions(child, found));
    }
  }

  /** A name means the input's column if there is one, and else the select list's. */
  private static Expr aliased(Expr.Name name, Plan input, List<Expr> outputs) {
    boolean ofInput =
        name.alias() != null
            || input.has(name.name())
            || Expr.everythingIn(outputs).stream()
                .anyMatch(
                    part -> part instanceof Expr.Name other && other.name().equals(name.name()));
    return outputs.stream()
        .filter(output -> !ofInput && name.name().equals(output.outputName()))
        .findFirst()
        .orElse(name);
  }
}
