package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import dev.sparklint.spark.shipping.Shipment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column expression. Names are in lower case, as Spark ignores case. Resolved expressions share
 * their parts, so compare them by identity or with {@link Identities}.
 */
public sealed interface Expr {

  /** {@code gap} says what is out of sight, if seeing it might have told more. */
  record Unknown(@Nullable String gap) implements Expr {
    /** An expression that may give anything. */
    public static final Expr ANY = new Unknown(null);
  }

  /** All columns, or those of one alias or struct. */
  record Star(@Nullable String alias) implements Expr {
    public static final Star ALL = new Star(null);
  }

  /** A name, maybe qualified by an alias or by the Dataset that it was taken from. */
  record Name(String name, @Nullable String alias, @Nullable Plan owner) implements Expr {
    /** In a column whose own name is not known, the old column of that name. */
    public static final String SAME_COLUMN = Quote.HOLE + Quote.HOLE + "same";

    public static Name of(String name) {
      return new Name(name, null, null);
    }

    boolean isQualified() {
      return alias != null || owner != null;
    }
  }

  /**
   * A column of the input, after names are resolved.
   *
   * @param type a SQL type's name, if it is known
   * @param values how many values its type has, or 0
   */
  record Input(String name, @Nullable String type, int values, boolean sorted) implements Expr {
    public Input(String name, @Nullable String type, int values) {
      this(name, type, values, false);
    }

    /** Whether one of the resolved keys comes sorted and partitioned, as a range's column does. */
    static boolean anySorted(List<Expr> keys) {
      return keys.stream()
          .anyMatch(
              key ->
                  key instanceof Passed passed
                      ? anySorted(List.of(passed.value()))
                      : key instanceof Input column && column.sorted);
    }
  }

  record Lit(@Nullable Object value, Place place) implements Expr {}

  /** A value of the driver, which is the same in every row. */
  record Fixed(Place place) implements Expr {}

  /** A function or operator, by its SQL name. */
  record Fn(String name, List<Expr> arguments, SqlFunction about, Place place) implements Expr {
    public boolean isRemainder() {
      return is("%", "pmod", "mod");
    }

    public boolean is(String... names) {
      return Arrays.asList(names).contains(name);
    }

    public boolean is(SqlFunction.Kind kind) {
      return about.kind() == kind;
    }

    public boolean aggregates() {
      return is(SqlFunction.Kind.AGGREGATE) || is(SqlFunction.Kind.COLLECTS);
    }
  }

  /**
   * One of Spark's seeded generators; {@code disorder} is why its rows may come in another order.
   */
  record Draw(String name, Place place, @Nullable Step disorder) implements Expr {}

  /** {@code result} is what its code shows of the values that it gives. */
  record Udf(List<Expr> arguments, Place place, KeyShape result, @Nullable Shipment code)
      implements Expr {}

  /** A {@code when} ladder; without {@code otherwise}, the rest is null. */
  record Case(List<Expr> conditions, List<Expr> results, @Nullable Expr otherwise, Place place)
      implements Expr {}

  /** The name has a hole for each part that is not known. */
  record Alias(Expr value, String name) implements Expr {}

  /**
   * A window function.
   *
   * @param framed whether a frame of rows is given, which may end at the current row
   * @param written its place if it is written in SQL
   */
  record Over(
      Expr function,
      List<Expr> partition,
      List<Expr> order,
      boolean framed,
      @Nullable Place written)
      implements Expr {
    boolean ranks() {
      return function instanceof Fn rank && rank.is(SqlFunction.Kind.RANK);
    }
  }

  /** A column on its way through an operator. */
  record Passed(Expr value, Through through, Place place) implements Expr {}

  /** What an operator does to a column that it passes on. */
  enum Through {
    /** A test of it, so that its nulls or its sentinel may be gone. */
    FILTER,
    /** One row for each group. */
    GROUPING,
    /** Null for the rows without a match. */
    OUTER_JOIN,
    /** Written out once, and not computed again. */
    CHECKPOINT,
    /** A watermark on it. */
    WATERMARK,
    /** A watermark on another column. */
    BESIDE_WATERMARK
  }

  /** A column that a filter allows only these values. */
  record Pinned(Expr column, List<Expr> values, Place place) implements Expr {}

  /** A column of a union. */
  record Mixed(List<Expr> sides, Place place) implements Expr {}

  /** The driver chose one of several. */
  record OneOf(List<Option> options) implements Expr {}

  /**
   * {@code assumption} is what a finding on this option alone rests on; null if there can be none.
   */
  record Option(Expr value, @Nullable String assumption) {}

  /** The name that the expression gives its column. */
  default @Nullable String outputName() {
    if (this instanceof Alias alias) {
      return alias.name();
    } else if (this instanceof Fn cast && cast.name().startsWith("cast ")) {
      return cast.arguments().get(0).outputName();
    } else if (this instanceof Fn window && window.is("window", "session_window")) {
      return window.name();
    }
    return this instanceof Name named ? named.name() : null;
  }

  /** What it is computed from, row by row; a window function has nothing of the kind. */
  default List<Expr> children() {
    if (this instanceof Fn function) {
      return function.arguments();
    } else if (this instanceof Case ladder) {
      return Stream.of(
              ladder.conditions().stream(),
              ladder.results().stream(),
              Stream.ofNullable(ladder.otherwise()))
          .flatMap(each -> each)
          .toList();
    } else if (this instanceof Udf udf) {
      return udf.arguments();
    } else if (this instanceof Alias alias) {
      return List.of(alias.value());
    } else if (this instanceof Passed passed) {
      return List.of(passed.value());
    } else if (this instanceof Mixed mixed) {
      return mixed.sides();
    }
    return this instanceof OneOf choice
        ? choice.options().stream().map(Option::value).toList()
        : List.of();
  }

  /** This expression and all that it is computed from, each once. */
  default List<Expr> parts() {
    return children().isEmpty() ? List.of(this) : reach(List.of(this), Expr::children);
  }

  /** The same for several, and also inside window functions. */
  static List<Expr> everythingIn(List<Expr> expressions) {
    return reach(
        expressions,
        each ->
            each instanceof Over over
                ? Stream.of(List.of(over.function()), over.partition(), over.order())
                    .flatMap(List::stream)
                    .toList()
                : each.children());
  }

  static List<Expr> reach(List<Expr> roots, Function<Expr, List<Expr>> children) {
    Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    List<Expr> parts = new ArrayList<>(roots);
    for (int i = 0; i < parts.size(); i++) {
      for (Expr child : children.apply(parts.get(i))) {
        if (seen.add(child)) {
          parts.add(child);
        }
      }
    }
    return parts;
  }

  /** The terms of an {@code and}. */
  default List<Expr> conjuncts() {
    return reach(List.of(this), each -> isAnd(each) ? each.children() : List.of()).stream()
        .filter(each -> !isAnd(each))
        .toList();
  }

  private static boolean isAnd(Expr expression) {
    return expression instanceof Fn and && and.is("and");
  }

  default @Nullable Long number() {
    return this instanceof Lit literal
            && (literal.value() instanceof Integer || literal.value() instanceof Long)
        ? ((Number) literal.value()).longValue()
        : null;
  }
}
