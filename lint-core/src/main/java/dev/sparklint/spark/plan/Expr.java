package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column expression. Names are in lower case, as Spark ignores case. */
public sealed interface Expr {
  /** Expressions without parts. */
  enum Marker implements Expr {
    /** Something that is not understood. */
    OPAQUE,
    STAR
  }

  /** A name, maybe qualified by an alias or by the Dataset that it was taken from. */
  record Name(String name, @Nullable String alias, @Nullable Relation owner) implements Expr {
    public static Expr of(String text) {
      String lower = text.toLowerCase(Locale.ROOT).replace("`", "");
      int dot = text.contains("`") ? -1 : lower.lastIndexOf('.');
      return lower.endsWith("*")
          ? Marker.STAR
          : new Name(lower.substring(dot + 1), dot < 0 ? null : lower.substring(0, dot), null);
    }
  }

  /**
   * A column of the input, after names are resolved.
   *
   * @param type a SQL type's name, if it is known
   * @param values how many values its type has, or 0
   */
  record Input(String name, @Nullable String type, int values) implements Expr {}

  record Lit(@Nullable Object value, Place place) implements Expr {}

  /** A value of the driver, which is the same in every row. */
  record Fixed(Place place) implements Expr {}

  /** A function or operator, by its SQL name. */
  record Fn(String name, List<Expr> arguments, Place place) implements Expr {
    public boolean is(String... names) {
      return Arrays.asList(names).contains(name);
    }
  }

  /** A {@code when} ladder; without {@code otherwise}, the rest is null. */
  record Case(List<Expr> conditions, List<Expr> results, @Nullable Expr otherwise, Place place)
      implements Expr {}

  record Alias(Expr value, String name) implements Expr {}

  /** A window function; {@code partition} is null where the window could not be followed. */
  record Over(Expr function, @Nullable List<Expr> partition, Place place) implements Expr {}

  /** A column that a filter has tested, so that its nulls or its sentinel may be gone. */
  record Filtered(Expr value) implements Expr {}

  /** A column of an outer join's optional side. */
  record Unmatched(Expr value, Place join) implements Expr {}

  /** The name that the expression gives its column. */
  default @Nullable String outputName() {
    if (this instanceof Alias alias) {
      return alias.name();
    }
    return this instanceof Name named
        ? named.name()
        : this instanceof Fn cast && cast.name().startsWith("cast ")
            ? cast.arguments().get(0).outputName()
            : null;
  }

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
    } else if (this instanceof Alias alias) {
      return List.of(alias.value());
    } else if (this instanceof Filtered filtered) {
      return List.of(filtered.value());
    }
    return this instanceof Unmatched unmatched ? List.of(unmatched.value()) : List.of();
  }

  /** This expression and all inside it, each once. */
  default List<Expr> parts() {
    Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Expr> parts = new ArrayList<>(List.of(this));
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).children().stream().filter(seen::add).forEach(parts::add);
    }
    return parts;
  }

  /** The terms of an {@code and}. */
  default List<Expr> conjuncts() {
    return this instanceof Fn and && and.is("and")
        ? and.arguments().stream().flatMap(each -> each.conjuncts().stream()).toList()
        : List.of(this);
  }
}
