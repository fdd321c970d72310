package dev.sparklint.spark.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Sorts the equalities of a join into the keys of its two sides. */
final class JoinKeys {
  private final Plan left;
  private final Plan right;
  private final boolean onlyFilters;
  private final Identities identities;
  private final List<Expr> leftKeys = new ArrayList<>();
  private final List<Expr> rightKeys = new ArrayList<>();
  private boolean matchNulls;

  JoinKeys(Plan left, Plan right, boolean onlyFilters, Identities identities) {
    this.onlyFilters = onlyFilters;
    this.left = left;
    this.right = right;
    this.identities = identities;
  }

  /** Null where the name may be either side's. */
  static @Nullable Boolean isOnLeft(Expr.Name name, Plan left, Plan right) {
    if (name.owner() == left || name.owner() == right) {
      return left == right ? null : name.owner() == left;
    }
    boolean onLeft =
        name.isQualified() ? left.owns(name) : left.has(name.name()) || lacks(right, name);
    boolean onRight =
        name.isQualified() ? right.owns(name) : right.has(name.name()) || lacks(left, name);
    return onLeft == onRight ? null : onLeft;
  }

  private static boolean lacks(Plan plan, Expr.Name name) {
    List<String> columns = plan.columns();
    return columns != null && !columns.contains(name.name());
  }

  List<Expr> of(boolean onLeft) {
    return onLeft ? leftKeys : rightKeys;
  }

  boolean matchNulls() {
    return matchNulls;
  }

  /** Against a constant, an equality is a filter of the other side. */
  void add(Expr onLeft, Expr onRight) {
    if (!isFoldable(left.resolve(onLeft)) && !identities.isFoldable(right.resolve(onRight))) {
      leftKeys.add(onLeft);
      rightKeys.add(onRight);
    }
  }

  /** A join that only filters is moved into each side of a union. */
  private boolean isFoldable(Expr key) {
    return identities.isFoldable(key)
        || (onlyFilters
            && key.parts().stream()
                .anyMatch(
                    part ->
                        part instanceof Expr.Mixed
                            && part.children().stream().anyMatch(identities::isFoldable)));
  }

  /** A term of the join's own condition, whose two names are mostly of different sides. */
  void addTerm(Expr term) {
    if (term instanceof Expr.Unknown || term instanceof Expr.OneOf) {
      addUnknown(term instanceof Expr.Unknown ? term : Expr.Unknown.ANY);
    } else if (Tests.equatesColumns(term)) {
      Boolean first = sideOf(term.children().get(0));
      Boolean second = sideOf(term.children().get(1));
      if (first == null && second == null) {
        addUnknown(Expr.Unknown.ANY);
      } else if (!Objects.equals(first, second)) {
        addPair(term, first != null ? first : Boolean.FALSE.equals(second));
      }
    }
  }

  /**
   * Takes the equalities of the filters above, and returns those that are for a join further down.
   */
  Set<Integer> take(Demand demand) {
    Set<Integer> others = new HashSet<>();
    for (int number : new TreeSet<>(demand.equalities())) {
      Expr term = identities.example(number);
      Boolean first = sideOf(term.children().get(0));
      Boolean second = sideOf(term.children().get(1));
      if (first != null && second != null && !first.equals(second)) {
        addPair(term, first);
      } else {
        others.add(number);
      }
      if ((first == null || second == null)
          && Expr.everythingIn(List.of(term)).stream().noneMatch(this::isOfNeither)) {
        addUnknown(Expr.Unknown.ANY);
      }
    }
    if (demand.has(Demand.Sign.MORE_KEYS)) {
      addUnknown(Expr.Unknown.ANY);
    }
    return others;
  }

  private boolean isOfNeither(Expr part) {
    return part instanceof Expr.Name name
        && name.isQualified()
        && !left.owns(name)
        && !right.owns(name);
  }

  private void addPair(Expr equality, boolean leftFirst) {
    matchNulls |= ((Expr.Fn) equality).is("<=>");
    add(equality.children().get(leftFirst ? 0 : 1), equality.children().get(leftFirst ? 1 : 0));
  }

  private void addUnknown(Expr key) {
    leftKeys.add(key);
    rightKeys.add(key);
  }

  private @Nullable Boolean sideOf(Expr expression) {
    List<Boolean> sides =
        expression.parts().stream()
            .filter(Expr.Name.class::isInstance)
            .map(name -> isOnLeft((Expr.Name) name, left, right))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return sides.size() == 1 ? sides.get(0) : null;
  }
}
