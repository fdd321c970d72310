package dev.sparklint.spark.sql;

import dev.sparklint.spark.plan.Aggregate;
import dev.sparklint.spark.plan.Barrier;
import dev.sparklint.spark.plan.Command;
import dev.sparklint.spark.plan.Demand;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.plan.Labelled;
import dev.sparklint.spark.plan.Limit;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.plan.Project;
import dev.sparklint.spark.plan.Repartition;
import dev.sparklint.spark.plan.Sort;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.spark.plan.Union;
import dev.sparklint.spark.plan.Where;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CtesContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromStatementBodyContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromStmtContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierListContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.OperatorPipeRightSideContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.OperatorPipeSetAssignmentSeqContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.OperatorPipeStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryOrganizationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryPrimaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryPrimaryDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QuerySpecificationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryTermContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryTermDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SetOperationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SetQuantifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SortItemContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubqueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads the queries of a parse tree as plans: CTEs, set operations, pipes and what orders the
 * result.
 */
final class SqlQueries {
  final SqlText text;
  final Functions functions;
  final SqlExpressions expressions;
  final Planner planner;
  private final Views views;
  private Map<String, Plan> ctes = Map.of();

  SqlQueries(SqlText text, Functions functions, Views views, Planner planner) {
    this.text = text;
    this.functions = functions;
    this.views = views;
    this.planner = planner;
    this.expressions = new SqlExpressions(text, functions, this::mayRun);
  }

  /** A CTE, a view, or else a table. */
  Plan table(ParserRuleContext reference) {
    String name = text.name(reference);
    return ctes.containsKey(name) ? ctes.get(name) : views.table(name);
  }

  Plan query(QueryContext query) {
    return with(query.ctes(), () -> organized(term(query.queryTerm()), query.queryOrganization()));
  }

  /** Plans a query that runs as a part of something else, if at all. */
  void mayRun(QueryContext query, Demand demand) {
    planner.execute(Command.Kind.MAY_RUN, query(query), demand, text.where("SELECT", query));
  }

  /** Plans the queries among a table function's arguments. */
  void runAllIn(ParserRuleContext node) {
    if (node instanceof QueryContext query) {
      mayRun(query, Demand.ALL);
    } else {
      node.getRuleContexts(ParserRuleContext.class).forEach(this::runAllIn);
    }
  }

  Plan with(@Nullable CtesContext definitions, Supplier<Plan> body) {
    Map<String, Plan> outer = ctes;
    if (definitions != null) {
      ctes = new HashMap<>(outer);
      for (NamedQueryContext cte : definitions.namedQuery()) {
        Plan plan = renamed(query(cte.query()), cte.columnAliases);
        ctes.put(text.name(cte.name), plan);
      }
    }
    Plan plan = body.get();
    ctes = outer;
    return plan;
  }

  Plan renamed(Plan plan, @Nullable IdentifierListContext columns) {
    return columns == null
        ? plan
        : Project.renamingAll(plan, text.names(columns), text.where("AS", columns));
  }

  private Plan term(QueryTermContext term) {
    if (term instanceof SetOperationContext set) {
      return combined(term(set.left), set.operator, set.setQuantifier(), term(set.right));
    } else if (term instanceof OperatorPipeStatementContext pipe) {
      return piped(term(pipe.left), pipe.operatorPipeRightSide());
    }
    return primary(((QueryTermDefaultContext) term).queryPrimary());
  }

  private Plan primary(QueryPrimaryContext primary) {
    if (primary instanceof QueryPrimaryDefaultContext select) {
      QuerySpecificationContext clauses = select.querySpecification();
      return new SqlSelect(this, clauses).from(clauses.getRuleContext(FromClauseContext.class, 0));
    } else if (primary instanceof FromStmtContext from) {
      FromClauseContext tables = from.fromStatement().fromClause();
      return from.fromStatement().fromStatementBody().stream()
          .map(body -> fromFirst(tables, body))
          .reduce((first, second) -> new Union(first, second, false, text.where("FROM", tables)))
          .orElseGet(() -> new SqlRelations(this, SqlHints.NONE).from(tables));
    } else if (primary instanceof TableContext table) {
      return table(table.identifierReference());
    }
    return primary instanceof SubqueryContext nested ? query(nested.query()) : Source.fewRows();
  }

  /** One SELECT of a statement that starts with FROM. */
  Plan fromFirst(FromClauseContext tables, FromStatementBodyContext body) {
    return organized(new SqlSelect(this, body).from(tables), body.queryOrganization());
  }

  private Plan combined(
      Plan first, Token operator, @Nullable SetQuantifierContext quantifier, Plan second) {
    Where where = text.where(operator.getText(), operator, operator);
    if (operator.getType() != SqlBaseLexer.UNION) {
      return new Barrier(List.of(first, second), Barrier.Kind.OTHER, where, null);
    }
    Plan union = new Union(first, second, false, where);
    return (quantifier != null && quantifier.ALL() != null) || text.hasGapAfter(operator)
        ? union
        : Aggregate.distinct(union, where);
  }

  private Plan piped(Plan input, OperatorPipeRightSideContext step) {
    Where where = text.where(step.getStart().getText(), step);
    SqlRelations relations = new SqlRelations(this, SqlHints.NONE);
    if (step.selectClause() != null || step.whereClause() != null || step.AGGREGATE() != null) {
      return new SqlSelect(this, step).over(input);
    } else if (step.EXTEND() != null) {
      return Project.adding(input, expressions.outputs(step.extendList), where);
    } else if (step.SET() != null) {
      OperatorPipeSetAssignmentSeqContext set = step.operatorPipeSetAssignmentSeq();
      Plan plan = input;
      for (int i = 0; i < set.ident.size(); i++) {
        plan =
            Project.adding(
                plan,
                List.of(
                    new Expr.Alias(expressions.of(set.expression(i)), text.name(set.ident.get(i)))),
                where);
      }
      return plan;
    } else if (step.DROP() != null) {
      return Project.dropping(
          input,
          step.multipartIdentifierList().multipartIdentifier().stream()
              .map(text::name)
              .collect(Collectors.toSet()),
          where);
    } else if (step.AS() != null) {
      return new Labelled(input, text.name(step.errorCapturingIdentifier()), null);
    } else if (step.operator != null) {
      return combined(input, step.operator, step.setQuantifier(), primary(step.right));
    }
    return step.queryOrganization() != null
        ? organized(input, step.queryOrganization())
        : relations.extended(input, step);
  }

  private Plan organized(Plan input, QueryOrganizationContext clauses) {
    Plan plan = input;
    if (clauses.ORDER() != null) {
      plan =
          new Sort(
              plan,
              sortKeys(input, clauses.order),
              whereOf("ORDER BY", clauses.ORDER().getSymbol(), clauses.order));
    }
    if (clauses.DISTRIBUTE() != null || clauses.CLUSTER() != null) {
      List<ExpressionContext> keys =
          clauses.CLUSTER() != null ? clauses.clusterBy : clauses.distributeBy;
      Token keyword =
          (clauses.CLUSTER() != null ? clauses.CLUSTER() : clauses.DISTRIBUTE()).getSymbol();
      plan =
          new Repartition(
              plan,
              Repartition.Way.HASH,
              Exchange.Count.CONFIGURED,
              expressions.keys(keys),
              whereOf("DISTRIBUTE BY", keyword, keys));
    }
    if (clauses.SORT() != null || clauses.CLUSTER() != null) {
      plan = Barrier.of(plan, Barrier.Kind.SORTS_LOCALLY, text.where("SORT BY", clauses));
    }
    return clauses.limit == null ? plan : new Limit(plan, expressions.of(clauses.limit).number());
  }

  private Where whereOf(String operator, Token keyword, List<? extends ParserRuleContext> keys) {
    return text.where(operator, keyword, keys.get(keys.size() - 1).getStop());
  }

  /** A number means the column at that position. */
  private List<Expr> sortKeys(Plan input, List<SortItemContext> items) {
    List<String> columns = Objects.requireNonNullElse(input.columns(), List.of());
    List<Expr> keys = new ArrayList<>();
    for (Expr key : expressions.keys(items)) {
      Long position = key.number();
      if (position != null) {
        keys.add(
            position >= 1 && position <= columns.size()
                ? Expr.Name.of(columns.get(position.intValue() - 1))
                : Expr.Unknown.ANY);
      } else {
        keys.add(key.equals(Expr.Name.of("all")) ? Expr.Unknown.ANY : key);
      }
    }
    return keys;
  }
}
