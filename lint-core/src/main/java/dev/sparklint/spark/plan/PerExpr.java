package dev.sparklint.spark.plan;

import java.util.IdentityHashMap;
import java.util.function.Function;

/**
 * Keeps an answer for each expression, by identity. Working one out may ask for those of its parts.
 */
public final class PerExpr<V> {
  private final IdentityHashMap<Expr, V> answers = new IdentityHashMap<>();
  private final Function<Expr, V> workOut;

  public PerExpr(Function<Expr, V> workOut) {
    this.workOut = workOut;
  }

  public V get(Expr expression) {
    V answer = answers.get(expression);
    if (answer == null) {
      answer = workOut.apply(expression);
      answers.put(expression, answer);
    }
    return answer;
  }

  void put(Expr expression, V answer) {
    answers.put(expression, answer);
  }
}
