package dev.sparklint.spark.plan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A Dataset or a query, as far as it tells what its columns hold. Identity compares them. */
public abstract class Relation {
  private final List<Relation> inputs;
  private final Map<Expr.Name, Expr> resolved = new HashMap<>();

  Relation(Relation... inputs) {
    this.inputs = List.of(inputs);
  }

  /** What the named column holds, in terms of the input's columns. */
  abstract Expr lookUp(Expr.Name name);

  /** Its columns in order; null where there may be others than those that {@link #has} knows. */
  public @Nullable List<String> columns() {
    return inputs.size() == 1 ? inputs.get(0).columns() : null;
  }

  /** Whether it certainly has the column. */
  public boolean has(String column) {
    return inputs.stream().anyMatch(input -> input.has(column));
  }

  /** Whether it has so few rows that their spread does not matter. */
  public boolean isSmall() {
    return !inputs.isEmpty() && inputs.stream().allMatch(Relation::isSmall);
  }

  /** The hint that says how to join it, such as {@code broadcast}. */
  public @Nullable String joinHint() {
    return inputs.size() == 1 ? inputs.get(0).joinHint() : null;
  }

  @Nullable String alias() {
    return null;
  }

  /** Whether the name's qualifier means this relation or one that it is made of. */
  public final boolean owns(Expr.Name name) {
    Set<Relation> seen = new HashSet<>(List.of(this));
    Deque<Relation> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      Relation each = open.poll();
      if (each == name.owner() || (name.alias() != null && name.alias().equals(each.alias()))) {
        return true;
      }
      each.inputs.stream().filter(seen::add).forEach(open::add);
    }
    return false;
  }

  /** The expression with each name replaced by what the column holds. */
  public final Expr resolve(Expr expression) {
    return resolve(expression, new IdentityHashMap<>());
  }

  private Expr resolve(Expr expression, Map<Expr, Expr> done) {
    Expr result = done.get(expression);
    if (result == null) {
      result = substitute(expression, each -> resolve(each, done));
      done.put(expression, result);
    }
    return result;
  }

  private Expr substitute(Expr expression, UnaryOperator<Expr> inner) {
    if (expression instanceof Expr.Name name) {
      Expr known = resolved.get(name);
      if (known == null) {
        // A qualifier that names no relation selects a field of a struct.
        known = name.alias() != null && !owns(name) ? Expr.Marker.OPAQUE : lookUp(name);
        resolved.put(name, known);
      }
      return known;
    } else if (expression instanceof Expr.Fn function) {
      return new Expr.Fn(
          function.name(), function.arguments().stream().map(inner).toList(), function.place());
    } else if (expression instanceof Expr.Case ladder) {
      Expr otherwise = ladder.otherwise();
      return new Expr.Case(
          ladder.conditions().stream().map(inner).toList(),
          ladder.results().stream().map(inner).toList(),
          otherwise == null ? null : inner.apply(otherwise),
          ladder.place());
    } else if (expression instanceof Expr.Alias alias) {
      return inner.apply(alias.value());
    }
    return expression instanceof Expr.Over || expression == Expr.Marker.STAR
        ? Expr.Marker.OPAQUE
        : expression;
  }
}
