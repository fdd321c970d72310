package dev.sparklint.spark.sql;

import dev.sparklint.source.Quote;
import dev.sparklint.spark.plan.Barrier;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Filter;
import dev.sparklint.spark.plan.Join;
import dev.sparklint.spark.plan.Labelled;
import dev.sparklint.spark.plan.Limit;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Project;
import dev.sparklint.spark.plan.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AliasedQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AliasedRelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BinByClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InlineTableDefault2Context;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinCriteriaContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinRelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LateralViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PivotClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationExtensionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationPrimaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleByRowsContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SampleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableAliasContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableFunctionCallWithTrailingClausesContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableNameContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableValuedFunctionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotClauseContext;
import org.jspecify.annotations.Nullable;

/** Reads a FROM clause. */
final class SqlRelations {
  private final SqlQueries queries;
  private final SqlText text;
  private final SqlHints hints;
  private boolean mayBeFiltered;

  SqlRelations(SqlQueries queries, SqlHints hints) {
    this.queries = queries;
    this.text = queries.text;
    this.hints = hints;
  }

  Plan from(FromClauseContext from) {
    Plan plan = null;
    for (RelationContext relation : from.relation()) {
      Plan next =
          relation.LATERAL() != null
              ? lateral(relation.relationPrimary())
              : primary(relation.relationPrimary());
      plan =
          extendedBy(
              plan == null
                  ? next
                  : new Join(
                      plan,
                      next,
                      Join.Type.INNER,
                      List.of(),
                      List.of(),
                      text.where("JOIN", relation.relationPrimary())),
              relation);
    }
    plan = extended(withLateralViews(Objects.requireNonNull(plan), from), from);
    return mayBeFiltered || text.hasGapAfter(from.getStop())
        ? Filter.of(plan, SqlText.HOLE, text.where("FROM", from))
        : plan;
  }

  private Plan extendedBy(Plan first, RelationContext relation) {
    Plan plan = first;
    for (RelationExtensionContext extension : relation.relationExtension()) {
      plan = extended(plan, extension);
    }
    return plan;
  }

  /** After the join, sample, pivot or the like among the node's children. */
  Plan extended(Plan input, ParserRuleContext node) {
    Plan plan = input;
    for (ParserRuleContext child : node.getRuleContexts(ParserRuleContext.class)) {
      if (child instanceof JoinRelationContext join) {
        plan = joined(plan, join);
      } else if (child instanceof SampleContext sample) {
        plan =
            sample.sampleMethod() instanceof SampleByRowsContext rows
                ? new Limit(plan, queries.expressions.of(rows.expression()).number())
                : Barrier.of(plan, Barrier.Kind.KEEPS_ROWS, text.where("TABLESAMPLE", child));
      } else if (child instanceof PivotClauseContext
          || child instanceof UnpivotClauseContext
          || child instanceof BinByClauseContext) {
        plan = Barrier.of(plan, Barrier.Kind.OTHER, text.where(child.getStart().getText(), child));
      }
    }
    return plan;
  }

  Plan withLateralViews(Plan input, ParserRuleContext node) {
    Plan plan = input;
    for (LateralViewContext view : node.getRuleContexts(LateralViewContext.class)) {
      Expr rows =
          queries.functions.builtIn(
              "explode", queries.expressions.all(view.expression()), text.place(view));
      List<Expr> columns =
          view.colName.stream().<Expr>map(name -> new Expr.Alias(rows, text.name(name))).toList();
      plan =
          Project.adding(
              plan, columns.isEmpty() ? List.of(rows) : columns, text.where("LATERAL VIEW", view));
    }
    return plan;
  }

  private Plan primary(RelationPrimaryContext relation) {
    ParserRuleContext reference =
        relation instanceof TableNameContext table
            ? table.temporalTableIdentifierReference()
            : null;
    Plan plan = Source.table();
    if (reference != null) {
      plan = queries.table(reference);
    } else if (relation instanceof AliasedQueryContext nested) {
      plan = queries.query(nested.query());
    } else if (relation instanceof AliasedRelationContext nested) {
      plan = extendedBy(primary(nested.relation().relationPrimary()), nested.relation());
    } else if (relation instanceof InlineTableDefault2Context rows) {
      return named(Source.fewRows(), null, rows.inlineTable().tableAlias());
    } else if (relation instanceof TableValuedFunctionContext function) {
      TableFunctionCallWithTrailingClausesContext call =
          function.tableFunctionCallWithTrailingClauses();
      queries.runAllIn(call.tableFunctionCall());
      return named(
          text.name(call.tableFunctionCall().funcName).equals("range") ? Source.range() : plan,
          null,
          call.tableAlias());
    }
    Plan named =
        named(
            extended(plan, relation),
            reference,
            relation.getRuleContext(TableAliasContext.class, 0));
    return relation instanceof AliasedQueryContext nested
            && nested.tableAlias().strictIdentifier() == null
        ? new Labelled(named, "", null)
        : named;
  }

  /** Under its alias, or else the last part of its name. */
  Plan named(Plan plan, @Nullable ParserRuleContext reference, @Nullable TableAliasContext alias) {
    List<String> names = new ArrayList<>();
    if (alias != null && alias.strictIdentifier() != null) {
      names.add(text.name(alias.strictIdentifier()));
      // A hole after a table is more likely a further clause than its alias.
      mayBeFiltered |= names.remove(Quote.HOLE);
    }
    if (reference != null) {
      names.add(text.name(reference).replaceFirst("(?s).*\\.", ""));
    }
    return new Labelled(
        queries.renamed(plan, alias == null ? null : alias.identifierList()),
        names.isEmpty() ? null : names.get(0),
        hints.joinHintOf(names));
  }

  private Plan joined(Plan left, JoinRelationContext join) {
    Plan right = join.LATERAL() != null ? lateral(join.right) : primary(join.right);
    JoinCriteriaContext criteria =
        join.joinPostfix() == null ? null : join.joinPostfix().joinCriteria();
    List<String> using = List.of();
    List<Expr> conditions = List.of();
    if (criteria != null && criteria.identifierList() != null) {
      using = text.names(criteria.identifierList());
    } else if (criteria != null) {
      conditions = queries.expressions.keys(List.of(criteria.booleanExpression()));
    } else if (join.NATURAL() != null || join.ASOF() != null) {
      conditions = List.of(Expr.Unknown.ANY);
    }
    Join.Type type = Join.Type.named(join.joinType() == null ? "" : join.joinType().getText());
    return new Join(left, right, type, using, conditions, text.where("JOIN", join));
  }

  /** Spark adds the outer columns that such a subquery names to each of its keys. */
  private Plan lateral(RelationPrimaryContext relation) {
    if (relation instanceof AliasedQueryContext) {
      queries.planner.cutOff(
          "a LATERAL subquery is not planned, as its keys depend on the outer row");
    } else {
      queries.runAllIn(relation);
    }
    return Source.table();
  }
}
