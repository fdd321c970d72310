package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of relation. */
public final class Relations {
  private Relations() {}

  /** Data as it was read; {@code complete} says that the known columns are all. */
  public static Relation table(List<Expr.Input> known, boolean complete) {
    Map<String, Expr> columns = new LinkedHashMap<>();
    known.forEach(column -> columns.put(column.name(), column));
    return new Relation() {
      @Override
      Expr lookUp(Expr.Name name) {
        return columns.computeIfAbsent(name.name(), key -> new Expr.Input(key, null, 0));
      }

      @Override
      public @Nullable List<String> columns() {
        return complete ? known.stream().map(Expr.Input::name).toList() : null;
      }

      @Override
      public boolean has(String column) {
        return known.stream().anyMatch(each -> each.name().equals(column));
      }
    };
  }

  public static Relation table() {
    return table(List.of(), false);
  }

  /** Rows whose spread is not that of the input, as after an aggregate or a function. */
  public static Relation opaque(boolean small) {
    return new Relation() {
      @Override
      Expr lookUp(Expr.Name name) {
        return Expr.Marker.OPAQUE;
      }

      @Override
      public boolean isSmall() {
        return small;
      }
    };
  }

  /** The same rows, written out once, so that no column is computed again. */
  public static Relation stored(Relation input, Place place) {
    return new Relation(input) {
      @Override
      Expr lookUp(Expr.Name name) {
        Expr column = input.resolve(name);
        return column instanceof Expr.Input
            ? column
            : new Expr.Fn("stored", List.of(column), place);
      }
    };
  }

  /** The same rows under an alias or with a join hint. */
  public static Relation labelled(Relation input, @Nullable String alias, @Nullable String hint) {
    return new Relation(input) {
      @Override
      Expr lookUp(Expr.Name name) {
        return input.resolve(
            alias != null && alias.equals(name.alias())
                ? new Expr.Name(name.name(), null, null)
                : name);
      }

      @Override
      @Nullable String alias() {
        return alias;
      }

      @Override
      public @Nullable String joinHint() {
        return hint != null ? hint : input.joinHint();
      }
    };
  }

  /** A select list. A later column hides an earlier one of its name, and the star comes last. */
  public static Relation project(Relation input, List<Expr> outputs, Set<String> dropped) {
    boolean star = outputs.contains(Expr.Marker.STAR);
    boolean unreadable = outputs.contains(Expr.Marker.OPAQUE);
    Map<String, Expr> named = new LinkedHashMap<>();
    outputs.stream()
        .filter(each -> each.outputName() != null)
        .forEach(each -> named.put(each.outputName(), each));
    return new Relation(input) {
      @Override
      Expr lookUp(Expr.Name name) {
        Expr own = named.get(name.name());
        if (own != null) {
          return input.resolve(own);
        }
        return star && !unreadable && !dropped.contains(name.name())
            ? input.resolve(name)
            : Expr.Marker.OPAQUE;
      }

      @Override
      public @Nullable List<String> columns() {
        List<String> inherited = star ? input.columns() : List.of();
        if (inherited == null
            || outputs.stream()
                .anyMatch(each -> each != Expr.Marker.STAR && each.outputName() == null)) {
          return null;
        }
        return Stream.concat(
                inherited.stream().filter(each -> !dropped.contains(each)), named.keySet().stream())
            .distinct()
            .toList();
      }

      @Override
      public boolean has(String column) {
        return named.containsKey(column)
            || (star && !dropped.contains(column) && input.has(column));
      }
    };
  }

  public static Relation filter(Relation input, Expr condition) {
    return new Relation(input) {
      @Override
      Expr lookUp(Expr.Name name) {
        Expr column = input.resolve(name);
        boolean tested = false;
        for (Expr term : condition.conjuncts()) {
          Expr pinned = pinned(term, name.name());
          if (pinned != null) {
            return pinned;
          }
          tested |=
              term == Expr.Marker.OPAQUE
                  || mentions(term, name.name())
                  || testsWhatDecides(input.resolve(term), column);
        }
        return tested ? new Expr.Filtered(column) : column;
      }
    };
  }

  private static @Nullable Expr pinned(Expr term, String column) {
    if (!(term instanceof Expr.Fn test) || test.arguments().isEmpty()) {
      return null;
    }
    List<Expr> others =
        test.arguments().stream()
            .filter(each -> !(each instanceof Expr.Name name && name.name().equals(column)))
            .toList();
    boolean constants =
        others.size() == test.arguments().size() - 1
            && others.stream()
                .allMatch(each -> each instanceof Expr.Lit || each instanceof Expr.Fixed);
    if (constants && test.is("=", "in") && !others.isEmpty()) {
      return new Expr.Fn("pinned", others, test.place());
    }
    return constants && test.is("isnull")
        ? new Expr.Fn("pinned", List.of(new Expr.Lit(null, test.place())), test.place())
        : null;
  }

  private static boolean mentions(Expr term, String column) {
    return term.parts().stream()
        .anyMatch(part -> part instanceof Expr.Name name && name.name().equals(column));
  }

  /** A filter on a column that a fallback depends on may remove the rows that take the fallback. */
  private static boolean testsWhatDecides(Expr term, Expr column) {
    List<Expr> tested = term.parts();
    List<Expr> used = column.parts();
    boolean sameJoin =
        used.stream().anyMatch(Expr.Unmatched.class::isInstance)
            && tested.stream().anyMatch(Expr.Unmatched.class::isInstance);
    return sameJoin
        || (!(column instanceof Expr.Input)
            && tested.stream()
                .anyMatch(
                    part ->
                        part instanceof Expr.Input
                            && used.stream().anyMatch(each -> each == part)));
  }

  /**
   * {@code type} is Spark's name of the join type without underscores, such as {@code leftouter}.
   */
  public static Relation join(
      Relation left, Relation right, String type, List<String> using, Place place) {
    if (type.contains("semi") || type.contains("anti")) {
      return filter(left, Expr.Marker.OPAQUE);
    }
    return new Relation(left, right) {
      @Override
      Expr lookUp(Expr.Name name) {
        boolean qualified = name.alias() != null || name.owner() != null;
        if (!qualified && using.contains(name.name())) {
          Expr kept = (type.startsWith("right") ? right : left).resolve(name);
          return keepsUnmatched(type, true) == keepsUnmatched(type, false)
              ? new Expr.Filtered(kept)
              : kept;
        }
        boolean onLeft = qualified ? left.owns(name) : left.has(name.name()) || lacks(right, name);
        boolean onRight =
            qualified ? right.owns(name) : right.has(name.name()) || lacks(left, name);
        if (onLeft == onRight) {
          return onLeft ? Expr.Marker.OPAQUE : new Expr.Input(name.name(), null, 0);
        }
        Expr column = (onLeft ? left : right).resolve(name);
        return keepsUnmatched(type, onRight) ? new Expr.Unmatched(column, place) : column;
      }
    };
  }

  /** Whether the join keeps the rows of that side that find no partner. */
  public static boolean keepsUnmatched(String type, boolean leftSide) {
    return type.startsWith("full")
        || type.equals("outer")
        || type.startsWith(leftSide ? "left" : "right")
        || (leftSide && type.equals("anti"));
  }

  private static boolean lacks(Relation relation, Expr.Name name) {
    List<String> columns = relation.columns();
    return columns != null && !columns.contains(name.name());
  }

  public static Relation union(Relation first, Relation second, boolean byName, Place place) {
    return new Relation(first, second) {
      @Override
      Expr lookUp(Expr.Name name) {
        List<String> own = first.columns();
        List<String> other = second.columns();
        int position = byName || own == null || other == null ? -1 : own.indexOf(name.name());
        String partner =
            position >= 0 && other != null && position < other.size()
                ? other.get(position)
                : name.name();
        return new Expr.Fn(
            "union",
            List.of(first.resolve(name), second.resolve(new Expr.Name(partner, null, null))),
            place);
      }

      @Override
      public @Nullable List<String> columns() {
        return first.columns();
      }
    };
  }
}
