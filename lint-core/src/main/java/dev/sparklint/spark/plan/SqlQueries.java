package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.WindowDefinition;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.UnionOp;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Reads JSqlParser's queries as relations, and collects their shuffles. */
final class SqlQueries {
  private static final Pattern HINT = Pattern.compile("(\\w+)\\s*\\(([^)]*)\\)");

  private final Map<String, Relation> views;
  private final SqlText sql;
  private final Place place;
  private final List<Exchange> exchanges = new ArrayList<>();

  SqlQueries(SqlText sql, Map<String, Relation> views, Place place) {
    this.sql = sql;
    this.views = new HashMap<>(views);
    this.place = place;
  }

  List<Exchange> exchanges() {
    return exchanges;
  }

  Relation relation(Select select) {
    for (WithItem<?> with : orEmpty(select.getWithItemsList())) {
      views.put(SqlExpressions.identifier(with.getAliasName()), relation(with.getSelect()));
    }
    Relation relation = Relations.opaque(false);
    if (select instanceof PlainSelect plain) {
      relation = plain(plain);
    } else if (select instanceof ParenthesedSelect nested) {
      relation = relation(nested.getSelect());
    } else if (select instanceof SetOperationList set) {
      boolean allRows =
          set.getOperations().stream()
              .allMatch(operation -> operation instanceof UnionOp union && union.isAll());
      Relation united =
          set.getSelects().stream()
              .map(this::relation)
              .reduce((first, second) -> Relations.union(first, second, false, place))
              .orElse(relation);
      relation = allRows ? united : relation;
    }
    ordered(select, relation);
    return select.getLimit() == null ? relation : Relations.opaque(true);
  }

  private Relation plain(PlainSelect select) {
    Map<String, WindowDefinition> windows = new HashMap<>();
    orEmpty(select.getWindowDefinitions())
        .forEach(window -> windows.put(SqlExpressions.identifier(window.getWindowName()), window));
    SqlExpressions expressions = new SqlExpressions(place, windows);
    List<MatchResult> hints =
        select.getOracleHint() == null
            ? List.of()
            : HINT.matcher(select.getOracleHint().getValue().toLowerCase(Locale.ROOT))
                .results()
                .toList();
    Relation input = from(select.getFromItem(), hints);
    for (Join join : orEmpty(select.getJoins())) {
      input = joined(input, join, hints, expressions);
    }
    if (select.getWhere() != null) {
      Expr condition = expressions.of(select.getWhere());
      exchanges.removeIf(exchange -> exchange.isLimitedBy(condition));
      input = Relations.filter(input, condition);
    }
    List<Expr> outputs = select.getSelectItems().stream().map(expressions::item).toList();
    boolean grouped = select.getGroupBy() != null;
    if (grouped) {
      ExpressionList<?> keys = select.getGroupBy().getGroupByExpressionList();
      Relation both =
          Relations.project(
              input,
              Stream.concat(
                      Stream.of(Expr.Marker.STAR),
                      outputs.stream().filter(Expr.Alias.class::isInstance))
                  .toList(),
              Set.of());
      List<Expr> by = byPosition(expressions.all(keys), outputs);
      exchanges.add(Exchange.ofAggregate("GROUP BY", both, by, outputs));
      input = Relations.opaque(Groups.areFew(both, by, sql.knowledge()));
    }
    exchanges.addAll(Exchange.ofWindows(input, outputs));
    Relation output =
        select.getDistinct() != null
            ? Relations.opaque(Groups.areFew(input, outputs, sql.knowledge()))
            : Relations.project(input, outputs, Set.of());
    hints.forEach(hint -> repartitioned(hint.group(1), hint.group(2), output));
    return output;
  }

  private Relation from(@Nullable FromItem item, List<MatchResult> hints) {
    Relation relation = Relations.opaque(item == null);
    String name = null;
    if (item instanceof Table table) {
      name = SqlExpressions.identifier(table.getName());
      relation =
          name.contains(SqlText.HOLE) ? relation : views.getOrDefault(name, Relations.table());
    } else if (item instanceof Select nested) {
      relation = relation(nested);
    }
    String alias =
        item == null || item.getAlias() == null
            ? name
            : SqlExpressions.identifier(item.getAlias().getName());
    String hint =
        hints.stream()
            .filter(each -> Arrays.asList(each.group(2).strip().split("\\s*,\\s*")).contains(alias))
            .map(each -> each.group(1))
            .findFirst()
            .orElse(null);
    return Relations.labelled(relation, alias, hint);
  }

  private Relation joined(
      Relation left, Join join, List<MatchResult> hints, SqlExpressions expressions) {
    Relation right = from(join.getFromItem(), hints);
    String type =
        join.isSemi()
            ? "leftsemi"
            : join.isFull() ? "full" : join.isLeft() ? "left" : join.isRight() ? "right" : "inner";
    List<String> using =
        join.getUsingColumns().stream()
            .map(column -> SqlExpressions.identifier(column.getColumnName()))
            .toList();
    Expr condition =
        new Expr.Fn("and", expressions.all(List.copyOf(join.getOnExpressions())), place);
    exchanges.addAll(Exchange.ofJoin("JOIN", left, right, type, using, condition));
    return Relations.join(left, right, type, using, place);
  }

  private void repartitioned(String hint, String parameters, Relation output) {
    if (hint.equals("repartition") || hint.equals("repartition_by_range")) {
      List<String> words = List.of(parameters.strip().split("\\s*,\\s*"));
      boolean counted = words.get(0).matches("\\d{1,9}");
      List<Expr> keys =
          words.stream()
              .skip(counted ? 1 : 0)
              .map(word -> sql.expression(Literal.of(word), place))
              .toList();
      Exchange.Purpose purpose =
          hint.equals("repartition") ? Exchange.Purpose.REPARTITION : Exchange.Purpose.RANGE;
      if (!keys.isEmpty()) {
        exchanges.add(
            Exchange.of(
                "the " + hint.toUpperCase(Locale.ROOT) + " hint",
                purpose,
                output,
                keys,
                counted ? Integer.valueOf(words.get(0)) : null));
      }
    }
  }

  private void ordered(Select select, Relation output) {
    List<Expr> keys =
        new SqlExpressions(place, Map.of())
            .all(
                orEmpty(select.getOrderByElements()).stream()
                    .map(OrderByElement::getExpression)
                    .toList());
    keys = keys.stream().takeWhile(key -> !SqlText.LOCAL_SORT.equals(key.outputName())).toList();
    if (!keys.isEmpty() && SqlText.DISTRIBUTE.equals(keys.get(0).outputName())) {
      exchanges.add(
          Exchange.of(
              "DISTRIBUTE BY",
              Exchange.Purpose.REPARTITION,
              output,
              keys.subList(1, keys.size()),
              null));
    } else if (!keys.isEmpty() && select.getLimit() == null) {
      List<Expr> columns = orEmpty(output.columns()).stream().map(Expr.Name::of).toList();
      exchanges.add(
          Exchange.of("ORDER BY", Exchange.Purpose.SORT, output, byPosition(keys, columns), null));
    }
  }

  /** A number in GROUP BY or ORDER BY means the output at that position. */
  private static List<Expr> byPosition(List<Expr> keys, List<Expr> outputs) {
    return keys.stream()
        .map(
            key -> {
              if (!(key instanceof Expr.Lit literal
                  && literal.value() instanceof Integer position)) {
                return key;
              }
              String name =
                  position >= 1 && position <= outputs.size()
                      ? outputs.get(position - 1).outputName()
                      : null;
              return name == null ? Expr.Marker.OPAQUE : Expr.Name.of(name);
            })
        .toList();
  }

  private static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }
}
