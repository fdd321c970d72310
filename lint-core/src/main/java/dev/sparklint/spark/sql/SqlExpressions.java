package dev.sparklint.spark.sql;

import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.spark.plan.Demand;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.plan.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ArithmeticBinaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ArithmeticUnaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CastByColonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CastContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CollateContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ColumnReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ComparisonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ConstantContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ConstantDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DereferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExistsContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExtractContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionCallContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LambdaContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LogicalBinaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LogicalNotContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedArgumentExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionSeqContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedWindowContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NullLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ParenthesizedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PredicateContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PredicatedContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PrimaryExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RowConstructorContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SearchedCaseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SemiStructuredExtractContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ShiftExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SimpleCaseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StarContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StringLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubqueryExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SubscriptContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ValueExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WhenClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowDefContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowRefContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowSpecContext;
import org.jspecify.annotations.Nullable;

/** Reads the expressions of a parse tree. */
final class SqlExpressions {
  private static final Map<String, String> SPELLINGS =
      Map.of("==", "=", "<>", "!=", "!>", "<=", "!<", ">=");

  private final SqlText text;
  private final Functions functions;
  private final BiConsumer<QueryContext, Demand> subqueries;

  SqlExpressions(SqlText text, Functions functions, BiConsumer<QueryContext, Demand> subqueries) {
    this.text = text;
    this.functions = functions;
    this.subqueries = subqueries;
  }

  /** The columns of a select list. One that has no name is named by its position. */
  List<Expr> outputs(NamedExpressionSeqContext list) {
    List<Expr> outputs = new ArrayList<>();
    for (NamedExpressionContext item : list.namedExpression()) {
      for (Expr output : item(item)) {
        boolean unnamed =
            output.outputName() == null
                && !(output instanceof Expr.Star || output instanceof Expr.Unknown)
                && !(output instanceof Expr.Fn function && function.is(SqlFunction.Kind.GENERATOR));
        outputs.add(unnamed ? new Expr.Alias(output, Project.UNNAMED + outputs.size()) : output);
      }
    }
    return outputs;
  }

  List<Expr> item(NamedExpressionContext item) {
    Expr value = of(item.expression());
    if (item.identifierList() != null) {
      return text.names(item.identifierList()).stream()
          .<Expr>map(name -> new Expr.Alias(value, name))
          .toList();
    } else if (item.name == null) {
      return List.of(value);
    }
    String name = text.name(item.name);
    // A hole after a column is more likely further columns than its alias.
    return item.AS() == null && name.equals(Quote.HOLE)
        ? List.of(value, SqlText.HOLE)
        : List.of(new Expr.Alias(value, name));
  }

  /** The keys of a clause, with one more if a piece that is not known may add to them. */
  List<Expr> keys(List<? extends ParserRuleContext> nodes) {
    List<Expr> keys = new ArrayList<>(all(nodes));
    if (!nodes.isEmpty() && text.hasGapAfter(nodes.get(nodes.size() - 1).getStop())) {
      keys.add(SqlText.HOLE);
    }
    return keys;
  }

  List<Expr> all(List<? extends ParserRuleContext> nodes) {
    return nodes.stream().map(this::of).toList();
  }

  Expr of(ParserRuleContext node) {
    if (node instanceof ConstantDefaultContext constant) {
      return constant(constant.constant());
    } else if (node instanceof ColumnReferenceContext || node instanceof DereferenceContext) {
      return column(node);
    } else if (node instanceof StarContext star) {
      List<IdentifierContext> path =
          star.qualifiedName() == null ? List.of() : star.qualifiedName().identifier();
      return path.isEmpty() ? Expr.Star.ALL : new Expr.Star(text.name(path.get(path.size() - 1)));
    } else if (node instanceof PredicatedContext tested && tested.predicate() != null) {
      return predicate(tested);
    } else if (node instanceof FunctionCallContext call) {
      return call(call);
    } else if (node instanceof SearchedCaseContext ladder) {
      return ladder(null, ladder.whenClause(), ladder.elseExpression, node);
    } else if (node instanceof SimpleCaseContext ladder) {
      return ladder(of(ladder.value), ladder.whenClause(), ladder.elseExpression, node);
    } else if (node instanceof CastContext cast) {
      return functions.cast(of(cast.expression()), text.of(cast.dataType()), text.place(node));
    } else if (node instanceof CastByColonContext cast) {
      return functions.cast(
          of(cast.primaryExpression()), text.of(cast.dataType()), text.place(node));
    } else if (node instanceof SubqueryExpressionContext || node instanceof ExistsContext) {
      subqueries.accept(
          node.getRuleContext(QueryContext.class, 0),
          node instanceof ExistsContext ? Demand.COUNT : Demand.ANY_ORDER);
      return apply("subquery", List.of(), node);
    }
    return operator(node);
  }

  private Expr operator(ParserRuleContext node) {
    List<Expr> operands = operandsOf(node);
    if (node instanceof ArithmeticBinaryContext binary
        && text.hasGap(binary.operator, binary.operator)) {
      return SqlText.HOLE;
    } else if (node instanceof ArithmeticBinaryContext
        || node instanceof LogicalBinaryContext
        || node instanceof ComparisonContext
        || node instanceof ShiftExpressionContext) {
      String name = node.getChild(1).getText().toLowerCase(Locale.ROOT);
      return apply(SPELLINGS.getOrDefault(name, name), operands, node);
    } else if (node instanceof ArithmeticUnaryContext || node instanceof LogicalNotContext) {
      return apply(node instanceof LogicalNotContext ? "not" : "negative", operands, node);
    } else if (node instanceof ExtractContext extract) {
      return apply(text.name(extract.field), operands, node);
    } else if (node instanceof RowConstructorContext) {
      return apply("struct", operands, node);
    } else if (node instanceof SubscriptContext
        || node instanceof SemiStructuredExtractContext
        || node instanceof LambdaContext) {
      return apply("[]", operands, node);
    }
    // What is left is a function with a syntax of its own, such as TRIM, or a wrapper of one
    // expression.
    boolean wraps =
        node instanceof ParenthesizedExpressionContext
            || node instanceof CollateContext
            || !(node instanceof PrimaryExpressionContext);
    return wraps && operands.size() == 1
        ? operands.get(0)
        : apply(node.getStart().getText().toLowerCase(Locale.ROOT), operands, node);
  }

  private List<Expr> operandsOf(ParserRuleContext node) {
    return all(
        node.getRuleContexts(ParserRuleContext.class).stream()
            .filter(SqlExpressions::isExpression)
            .toList());
  }

  private static boolean isExpression(ParserRuleContext node) {
    return node instanceof ExpressionContext
        || node instanceof BooleanExpressionContext
        || node instanceof ValueExpressionContext
        || node instanceof PrimaryExpressionContext
        || node instanceof NamedExpressionContext
        || node instanceof NamedArgumentExpressionContext;
  }

  private Expr constant(ConstantContext constant) {
    String written = text.of(constant);
    Place place = text.place(constant);
    if (constant instanceof NullLiteralContext) {
      return new Expr.Lit(null, place);
    } else if (constant instanceof BooleanLiteralContext) {
      return new Expr.Lit(Boolean.valueOf(written), place);
    } else if (written.matches("-?\\d{1,18}[lL]?")) {
      long number = Long.parseLong(written.replaceFirst("[lL]", ""));
      return new Expr.Lit(
          number == (int) number && !written.matches(".*[lL]")
              ? (Object) (int) number
              : (Object) number,
          place);
    } else if (written.equals(Quote.HOLE)) {
      return SqlText.HOLE;
    }
    boolean plainText =
        constant instanceof StringLiteralContext
            && written.matches("'[^'\\\\]*+'|\"[^\"\\\\]*+\"")
            && !written.contains(Quote.HOLE);
    return plainText
        ? new Expr.Lit(written.substring(1, written.length() - 1), place)
        : new Expr.Fixed(place);
  }

  private Expr column(ParserRuleContext node) {
    if (!(node instanceof DereferenceContext field)) {
      String name = text.name(node);
      return name.contains(Quote.HOLE) || name.startsWith("identifier(")
          ? SqlText.HOLE
          : Expr.Name.of(name);
    }
    Expr base = of(field.base);
    String name = text.name(field.fieldName);
    if (name.contains(Quote.HOLE) || base instanceof Expr.Unknown) {
      return SqlText.HOLE;
    }
    return base instanceof Expr.Name qualifier
        ? new Expr.Name(name, qualifier.name(), null)
        : apply("." + name, List.of(base), node);
  }

  private Expr predicate(PredicatedContext node) {
    PredicateContext predicate = node.predicate();
    List<Expr> operands = new ArrayList<>(List.of(of(node.valueExpression())));
    operands.addAll(operandsOf(predicate));
    boolean negated = predicate.errorCapturingNot() != null;
    if (predicate.query() != null) {
      subqueries.accept(predicate.query(), Demand.ANY_ORDER);
      operands.add(apply("subquery", List.of(), node));
    } else if (predicate.IN() != null && text.of(predicate).contains(Quote.HOLE)) {
      // One quoted hole may be many values.
      operands.add(Expr.Unknown.ANY);
    } else if (predicate.NULL() != null) {
      return apply(negated ? "isnotnull" : "isnull", operands, node);
    } else if (predicate.DISTINCT() != null) {
      Expr same = apply("<=>", operands, node);
      return negated ? same : apply("not", List.of(same), node);
    }
    Expr test =
        apply(
            predicate.IS() != null ? "is" : predicate.kind.getText().toLowerCase(Locale.ROOT),
            operands,
            node);
    return negated ? apply("not", List.of(test), node) : test;
  }

  private Expr ladder(
      @Nullable Expr subject,
      List<WhenClauseContext> clauses,
      @Nullable ExpressionContext otherwise,
      ParserRuleContext node) {
    List<Expr> conditions =
        clauses.stream()
            .map(
                clause ->
                    subject == null
                        ? of(clause.condition)
                        : apply("=", List.of(subject, of(clause.condition)), clause))
            .toList();
    List<Expr> results = clauses.stream().map(clause -> of(clause.result)).toList();
    return text.hasGap(node.getStart(), node.getStop())
        ? SqlText.HOLE
        : new Expr.Case(
            conditions, results, otherwise == null ? null : of(otherwise), text.place(node));
  }

  private Expr call(FunctionCallContext call) {
    String name = text.name(call.functionName());
    List<Expr> arguments = new ArrayList<>(keys(call.argument));
    arguments.addAll(all(call.sortItem()));
    Optional.ofNullable(call.where).map(this::of).ifPresent(arguments::add);
    // count(*) reads no column.
    arguments.removeIf(argument -> argument instanceof Expr.Star && name.equals("count"));
    Expr function = functions.named(name, arguments, text.place(call));
    return call.windowSpec() == null
        ? function
        : window(function, call.windowSpec(), text.place(call));
  }

  private Expr window(Expr function, WindowSpecContext written, Place place) {
    WindowDefContext window = definitionOf(written, written);
    if (window == null) {
      return new Expr.Over(function, List.of(SqlText.HOLE), List.of(), false, place);
    }
    List<Expr> partition = new ArrayList<>(keys(window.partition));
    if (text.hasGapAfter(window.getStart())) {
      partition.add(SqlText.HOLE);
    }
    return new Expr.Over(
        function,
        partition,
        all(window.sortItem()),
        window.windowFrame() != null && window.windowFrame().ROWS() != null,
        place);
  }

  /** A name is looked up in the WINDOW clauses of the queries around {@code from}. */
  private @Nullable WindowDefContext definitionOf(
      WindowSpecContext window, @Nullable ParserRuleContext from) {
    if (!(window instanceof WindowRefContext reference)) {
      return (WindowDefContext) window;
    } else if (from == null) {
      return null;
    }
    ParserRuleContext holder =
        from instanceof QueryContext query ? query.queryOrganization() : from;
    for (WindowClauseContext clause : holder.getRuleContexts(WindowClauseContext.class)) {
      for (NamedWindowContext named : clause.namedWindow()) {
        if (text.name(named.name).equals(text.name(reference.name))) {
          return named.windowSpec() instanceof WindowDefContext definition ? definition : null;
        }
      }
    }
    return definitionOf(window, from.getParent());
  }

  private Expr apply(String name, List<Expr> operands, ParserRuleContext node) {
    return functions.builtIn(name, operands, text.place(node));
  }
}
