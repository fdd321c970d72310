package dev.sparklint.spark.sql;

import dev.sparklint.spark.plan.Command;
import dev.sparklint.spark.plan.Demand;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.plan.Join;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.plan.Project;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.spark.plan.Where;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CacheTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CompoundOrSingleStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DmlStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DmlStatementNoWithContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DropViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExplainContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InsertIntoTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.MergeIntoTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.MultiInsertQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ReplaceTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleInsertQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StatementDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UncacheTableContext;
import org.jspecify.annotations.Nullable;

/** Does what a parsed statement does: defines a view, runs a query, or gives one as its result. */
final class SqlStatements {
  private final SqlQueries queries;
  private final SqlText text;
  private final Views views;
  private final Planner planner;
  private boolean isScript;

  SqlStatements(SqlText text, Functions functions, Views views, Planner planner) {
    this.queries = new SqlQueries(text, functions, views, planner);
    this.text = text;
    this.views = views;
    this.planner = planner;
  }

  /** The plan of a query; null for a command. */
  @Nullable Plan run(CompoundOrSingleStatementContext tree) {
    if (tree.singleStatement() != null
        && tree.singleStatement().statement() instanceof StatementDefaultContext query) {
      return queries.query(query.query());
    }
    isScript = tree.singleStatement() == null;
    execute(tree);
    return null;
  }

  Expr expression(SingleExpressionContext tree) {
    List<Expr> columns = queries.expressions.item(tree.namedExpression());
    return columns.size() == 1 ? columns.get(0) : Expr.Unknown.ANY;
  }

  /** Whatever holds a query, from an INSERT to a script's loop, runs it in full. */
  private void execute(ParserRuleContext node) {
    if (node instanceof QueryContext query) {
      ParserRuleContext holder = query.getParent();
      if (holder instanceof SingleInsertQueryContext insert) {
        store(
            insert.insertInto() instanceof InsertIntoTableContext,
            queries.query(query),
            "INSERT",
            insert);
      } else if (holder instanceof CreateTableContext || holder instanceof ReplaceTableContext) {
        store(false, queries.query(query), "CREATE TABLE", holder);
      } else {
        queries.mayRun(query, Demand.ALL);
      }
    } else if (node instanceof CreateViewContext view) {
      Plan plan = queries.query(view.query());
      views.define(
          text.name(view.identifierReference()),
          view.identifierCommentList() == null
              ? plan
              : Project.renamingAll(
                  plan,
                  view.identifierCommentList().identifierComment().stream()
                      .map(column -> text.name(column.identifier()))
                      .toList(),
                  text.where("VIEW", view)),
          text.where("view", view.identifierReference()));
    } else if (node instanceof CacheTableContext cache) {
      String name = text.name(cache.identifierReference());
      Plan plan = cache.query() == null ? views.table(name) : queries.query(cache.query());
      Where where = text.where("CACHE TABLE", cache);
      views.add(name, plan);
      planner.execute(Command.Kind.CACHE, plan, Demand.ALL, where);
      planner.execute(
          cache.LAZY() == null ? Command.Kind.RUN : Command.Kind.MAY_RUN, plan, Demand.ALL, where);
    } else if (node instanceof UncacheTableContext cache) {
      for (Plan plan : views.plansOf(text.name(cache.identifierReference()))) {
        planner.execute(Command.Kind.UNCACHE, plan, Demand.ALL, text.where("UNCACHE TABLE", cache));
      }
    } else if (node instanceof DropViewContext view) {
      views.drop(text.name(view.identifierReference()));
    } else if (node instanceof DmlStatementContext change) {
      queries.with(
          change.ctes(),
          () -> {
            change(change.dmlStatementNoWith());
            return Source.fewRows();
          });
    } else if (node instanceof BooleanExpressionContext condition) {
      queries.expressions.of(condition);
    } else if (!(node instanceof ExplainContext)) {
      node.getRuleContexts(ParserRuleContext.class).forEach(this::execute);
    }
  }

  /** Inside a script, a statement may stand in a branch. */
  private void store(boolean appends, Plan plan, String name, ParserRuleContext statement) {
    Command.Kind kind =
        isScript ? Command.Kind.MAY_RUN : appends ? Command.Kind.APPEND : Command.Kind.RUN;
    planner.execute(
        kind, plan, Demand.ALL, text.where(name, statement.getStart(), statement.getStart()));
  }

  private void change(DmlStatementNoWithContext change) {
    if (change instanceof MultiInsertQueryContext inserts) {
      inserts
          .multiInsertQueryBody()
          .forEach(
              body ->
                  store(
                      body.insertInto() instanceof InsertIntoTableContext,
                      queries.fromFirst(inserts.fromClause(), body.fromStatementBody()),
                      "INSERT",
                      body));
    } else if (change instanceof MergeIntoTableContext merge) {
      SqlRelations relations = new SqlRelations(queries, SqlHints.NONE);
      Plan source =
          relations.named(
              merge.sourceQuery == null
                  ? queries.table(merge.source)
                  : queries.query(merge.sourceQuery),
              merge.source,
              merge.sourceAlias);
      Plan target = relations.named(Source.table(), merge.target, merge.targetAlias);
      Join.Type type = merge.notMatchedClause().isEmpty() ? Join.Type.INNER : Join.Type.LEFT;
      planner.execute(
          Command.Kind.MAY_RUN,
          new Join(
              source,
              target,
              type,
              List.of(),
              queries.expressions.keys(List.of(merge.mergeCondition)),
              text.where("MERGE", merge.ON().getSymbol(), merge.mergeCondition.getStop())),
          Demand.ANY_ORDER,
          text.where("MERGE", merge));
    } else {
      execute(change);
    }
  }
}
