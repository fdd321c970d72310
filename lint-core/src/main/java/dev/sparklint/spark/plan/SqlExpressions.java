package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.AnalyticType;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.CastExpression;
import net.sf.jsqlparser.expression.DateTimeLiteralExpression;
import net.sf.jsqlparser.expression.DoubleValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.StringValue;
import net.sf.jsqlparser.expression.TimeKeyExpression;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.WindowDefinition;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** Reads JSqlParser's expressions. */
final class SqlExpressions {
  private final Place place;
  private final Map<String, WindowDefinition> windows;

  SqlExpressions(Place place, Map<String, WindowDefinition> windows) {
    this.place = place;
    this.windows = windows;
  }

  static String identifier(String written) {
    return written.replace("`", "").toLowerCase(Locale.ROOT);
  }

  Expr item(SelectItem<?> item) {
    Expr value = of(item.getExpression());
    if (item.getAlias() == null) {
      return value;
    }
    String name = identifier(item.getAlias().getName());
    return name.contains(SqlText.HOLE) ? Expr.Marker.OPAQUE : new Expr.Alias(value, name);
  }

  List<Expr> all(@Nullable List<? extends Expression> expressions) {
    return expressions == null ? List.of() : expressions.stream().map(this::of).toList();
  }

  Expr of(@Nullable Expression expression) {
    if (expression instanceof Column column) {
      return column(column);
    } else if (expression instanceof AllColumns) {
      return Expr.Marker.STAR;
    } else if (expression instanceof LongValue number) {
      long value = number.getValue();
      return new Expr.Lit(value == (int) value ? (Object) (int) value : (Object) value, place);
    } else if (expression instanceof StringValue text) {
      return text.getValue().contains(SqlText.HOLE)
          ? new Expr.Fixed(place)
          : new Expr.Lit(text.getValue(), place);
    } else if (expression instanceof BooleanValue truth) {
      return new Expr.Lit(truth.getValue(), place);
    } else if (expression instanceof NullValue) {
      return new Expr.Lit(null, place);
    } else if (expression instanceof DoubleValue
        || expression instanceof DateTimeLiteralExpression
        || expression instanceof TimeKeyExpression) {
      return new Expr.Fixed(place);
    } else if (expression instanceof SignedExpression signed) {
      Expr value = of(signed.getExpression());
      return signed.getSign() == '-'
              && value instanceof Expr.Lit literal
              && literal.value() instanceof Integer number
          ? new Expr.Lit(-number, place)
          : call("negative", List.of(value));
    } else if (expression instanceof ExpressionList<?> list) {
      return list.size() == 1 ? of(list.get(0)) : call("struct", all(list));
    }
    return compound(expression);
  }

  private Expr compound(@Nullable Expression expression) {
    if (expression instanceof BinaryExpression binary) {
      String operator = binary.getStringExpression().toLowerCase(Locale.ROOT);
      return call(
          operator.equals("<>") ? "!=" : operator,
          List.of(of(binary.getLeftExpression()), of(binary.getRightExpression())));
    } else if (expression instanceof Function function) {
      String name = identifier(function.getName());
      List<Expr> arguments = all(function.getParameters());
      return name.equals("if") && arguments.size() == 3
          ? new Expr.Case(arguments.subList(0, 1), arguments.subList(1, 2), arguments.get(2), place)
          : call(name, arguments);
    } else if (expression instanceof CaseExpression ladder) {
      return ladder(ladder);
    } else if (expression instanceof CastExpression cast) {
      return call(
          "cast " + Schemas.normalType(cast.getColDataType().getDataType()),
          List.of(of(cast.getLeftExpression())));
    } else if (expression instanceof IsNullExpression test) {
      return call(test.isNot() ? "isnotnull" : "isnull", List.of(of(test.getLeftExpression())));
    } else if (expression instanceof NotExpression not) {
      return call("not", List.of(of(not.getExpression())));
    } else if (expression instanceof Between between) {
      return call("between", List.of(of(between.getLeftExpression())));
    } else if (expression instanceof InExpression in
        && in.getRightExpression() instanceof ExpressionList<?> list) {
      Expr test =
          call(
              "in",
              Stream.concat(Stream.of(of(in.getLeftExpression())), all(list).stream()).toList());
      return in.isNot() ? call("not", List.of(test)) : test;
    }
    return expression instanceof AnalyticExpression window && window.getType() == AnalyticType.OVER
        ? window(window)
        : Expr.Marker.OPAQUE;
  }

  private Expr column(Column column) {
    String name = column.getColumnName();
    if (name.startsWith("\"")) {
      return name.contains(SqlText.HOLE)
          ? new Expr.Fixed(place)
          : new Expr.Lit(name.substring(1, name.length() - 1), place);
    }
    String table = column.getTable() == null ? null : column.getTable().getName();
    return name.contains(SqlText.HOLE)
        ? Expr.Marker.OPAQUE
        : new Expr.Name(identifier(name), table == null ? null : identifier(table), null);
  }

  private Expr ladder(CaseExpression ladder) {
    List<Expr> conditions = new ArrayList<>();
    List<Expr> results = new ArrayList<>();
    for (WhenClause clause : ladder.getWhenClauses()) {
      Expr test = of(clause.getWhenExpression());
      conditions.add(
          ladder.getSwitchExpression() == null
              ? test
              : call("=", List.of(of(ladder.getSwitchExpression()), test)));
      results.add(of(clause.getThenExpression()));
    }
    return new Expr.Case(
        conditions,
        results,
        ladder.getElseExpression() == null ? null : of(ladder.getElseExpression()),
        place);
  }

  private Expr window(AnalyticExpression window) {
    WindowDefinition definition =
        window.getWindowName() == null
            ? window.getWindowDefinition()
            : windows.get(identifier(window.getWindowName()));
    ExpressionList<?> keys = definition == null ? null : definition.getPartitionExpressionList();
    return new Expr.Over(
        call(identifier(window.getName()), List.of()),
        definition == null ? null : all(keys),
        place);
  }

  private Expr call(String name, List<Expr> arguments) {
    return new Expr.Fn(name, arguments, place);
  }
}
