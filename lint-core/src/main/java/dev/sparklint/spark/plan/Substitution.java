package dev.sparklint.spark.plan;

import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts other expressions in place of the names of one, and drops its aliases. */
public final class Substitution {
  private final Function<Expr.Name, Expr> columns;
  private final Supplier<@Nullable Step> disorder;
  private final PerExpr<Expr> done = new PerExpr<>(this::substitute);

  /** {@code disorder} is that of the rows on which the expression is computed. */
  Substitution(Function<Expr.Name, Expr> columns, Supplier<@Nullable Step> disorder) {
    this.columns = columns;
    this.disorder = disorder;
  }

  public static Expr ofNames(Expr expression, Function<Expr.Name, Expr> columns) {
    return new Substitution(columns, () -> null).apply(expression);
  }

  /** The expression with others in place of its window functions. */
  public static Expr ofWindows(Expr expression, Function<Expr.Over, Expr> instead) {
    return replacing(
        expression, Expr.Over.class::isInstance, window -> instead.apply((Expr.Over) window));
  }

  static Expr replacing(Expr expression, Predicate<Expr> replaced, UnaryOperator<Expr> instead) {
    Substitution substitution = new Substitution(name -> name, () -> null);
    expression.parts().stream()
        .filter(replaced)
        .forEach(part -> substitution.done.put(part, instead.apply(part)));
    return substitution.apply(expression);
  }

  Expr apply(Expr expression) {
    return done.get(expression);
  }

  private List<Expr> all(List<Expr> expressions) {
    return expressions.stream().map(this::apply).toList();
  }

  private Expr substitute(Expr expression) {
    if (expression instanceof Expr.Name name) {
      return columns.apply(name);
    } else if (expression instanceof Expr.Fn function) {
      return new Expr.Fn(
          function.name(), all(function.arguments()), function.about(), function.place());
    } else if (expression instanceof Expr.Case ladder) {
      Expr otherwise = ladder.otherwise();
      return new Expr.Case(
          all(ladder.conditions()),
          all(ladder.results()),
          otherwise == null ? null : apply(otherwise),
          ladder.place());
    } else if (expression instanceof Expr.Alias alias) {
      return apply(alias.value());
    } else if (expression instanceof Expr.Udf udf) {
      return new Expr.Udf(all(udf.arguments()), udf.place(), udf.result(), udf.code());
    } else if (expression instanceof Expr.Draw draw) {
      return new Expr.Draw(draw.name(), draw.place(), disorder.get());
    } else if (expression instanceof Expr.Over over) {
      return new Expr.Over(
          over.function(), all(over.partition()), all(over.order()), over.framed(), over.written());
    } else if (expression instanceof Expr.OneOf choice) {
      return new Expr.OneOf(
          choice.options().stream()
              .map(each -> new Expr.Option(apply(each.value()), each.assumption()))
              .toList());
    }
    return expression instanceof Expr.Star ? Expr.Unknown.ANY : expression;
  }
}
