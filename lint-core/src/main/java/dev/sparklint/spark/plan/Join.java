package dev.sparklint.spark.plan;

import dev.sparklint.source.Step;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A join, which shuffles both sides by its equal keys unless one side is broadcast. */
public final class Join extends Plan {
  /** Which rows a join keeps. */
  public enum Type {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    SEMI,
    ANTI;

    /** By the words of SQL or of the Dataset API, such as {@code left_outer}. */
    public static Type named(String words) {
      String name = words.toUpperCase(Locale.ROOT);
      return Stream.of(SEMI, ANTI, LEFT, RIGHT, FULL)
          .filter(type -> name.contains(type.name()))
          .findFirst()
          .orElse(name.contains("OUTER") ? FULL : INNER);
    }

    boolean keepsUnmatched(boolean leftSide) {
      return this == FULL || (leftSide ? this == LEFT || this == ANTI : this == RIGHT);
    }

    boolean onlyFilters() {
      return this == SEMI || this == ANTI;
    }
  }

  private static final String WITHOUT_SHUFFLE = "broadcast.*|mapjoin|shuffle_replicate_nl";

  private final Plan left;
  private final Plan right;
  private final Type type;
  private final List<String> using;
  private final List<Expr> terms;
  private final Where where;

  /**
   * {@code using} are the columns that both sides have; a cross join has neither those nor
   * conditions.
   */
  public Join(
      Plan left, Plan right, Type type, List<String> using, List<Expr> conditions, Where where) {
    super(List.of(left, right));
    this.left = left;
    this.right = right;
    this.type = type;
    this.using = using;
    this.terms = conditions.stream().flatMap(each -> each.conjuncts().stream()).toList();
    this.where = where;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    if (demand.has(Demand.Sign.REPEATS_IGNORED)
        && (type == Type.LEFT || type == Type.RIGHT)
        && !mayRead(side(type == Type.RIGHT), demand.needed())) {
      // All that such a join could do is to repeat rows.
      return planner.run(side(type == Type.LEFT), demand);
    }
    Identities identities = planner.identities;
    JoinKeys keys = new JoinKeys(left, right, type.onlyFilters(), identities);
    using.forEach(column -> keys.add(Expr.Name.of(column), Expr.Name.of(column)));
    terms.forEach(keys::addTerm);
    // A filter that only matched rows pass makes an outer join an inner one.
    boolean inner =
        type == Type.INNER || demand.tested().contains(identities.ofForm(where.place()));
    Set<Integer> others = inner ? keys.take(demand) : Set.of();
    Demand tested = demand;
    for (Expr term : terms) {
      tested =
          Tests.equatesColumns(term)
              ? tested
              : Tests.withTopN(
                  both(term), tested.testing(Tests.subjectsOf(both(term), identities)), planner);
    }
    Demand below =
        tested
            .below()
            .with(Demand.Sign.ANY_ORDER)
            .withEqualities(others)
            .reading(terms)
            .reading(keys.of(true));
    if (inner && !demand.has(Demand.Sign.MORE_KEYS)) {
      below = below.without(Demand.Sign.MORE_KEYS);
    }
    JoinShuffle shuffle = new JoinShuffle(List.of(left, right), type, inner, keys, where, planner);
    return shuffle.run(tested, below);
  }

  private static boolean mayRead(Plan side, Needed needed) {
    boolean unknown = side.columns() == null && side.alias() == null;
    return needed.rest()
        || needed.named().stream()
            .anyMatch(name -> unknown || side.has(name) || name.equals(side.alias()));
  }

  private Plan side(boolean onLeft) {
    return onLeft ? left : right;
  }

  public static boolean isHint(String name) {
    return name.matches(WITHOUT_SHUFFLE + "|merge.*|shuffle_(merge|hash)");
  }

  static boolean isBroadcast(Plan side) {
    return side.isSmall() || isHintedAway(side);
  }

  static boolean isHintedAway(Plan side) {
    String hint = side.joinHint();
    return hint != null && hint.matches(WITHOUT_SHUFFLE);
  }

  /** An expression of the condition, which sees both sides as they are. */
  private Expr both(Expr expression) {
    return Substitution.ofNames(
        expression, name -> side(!Boolean.FALSE.equals(isOnLeft(name))).resolve(name));
  }

  private @Nullable Boolean isOnLeft(Expr.Name name) {
    return JoinKeys.isOnLeft(name, left, right);
  }

  @Override
  Expr lookUp(Expr.Name name) {
    if (type.onlyFilters()) {
      Expr column = left.resolve(name);
      boolean tested =
          type == Type.SEMI
              && (using.contains(name.name()) || Needed.NONE.plus(terms).includes(name.name()));
      return tested ? new Expr.Passed(column, Expr.Through.FILTER, where.place()) : column;
    } else if (!name.isQualified() && using.contains(name.name())) {
      Expr kept = side(type != Type.RIGHT).resolve(name);
      if (type == Type.FULL) {
        return Expr.Unknown.ANY;
      }
      return type == Type.INNER ? new Expr.Passed(kept, Expr.Through.FILTER, where.place()) : kept;
    }
    Boolean onLeft = isOnLeft(name);
    if (onLeft == null) {
      return name.isQualified() || left.has(name.name())
          ? Expr.Unknown.ANY
          : new Expr.Input(name.name(), null, 0);
    }
    Expr column = side(onLeft).resolve(name);
    if (type.keepsUnmatched(!onLeft)) {
      return new Expr.Passed(column, Expr.Through.OUTER_JOIN, where.place());
    }
    return type == Type.INNER && !(column instanceof Expr.Input) && tests(column)
        ? new Expr.Passed(column, Expr.Through.FILTER, where.place())
        : column;
  }

  /** Whether the join may drop the rows that have the column's default. */
  private boolean tests(Expr column) {
    Identities identities = new Identities();
    Set<Integer> subjects = Tests.decidersOf(column, identities);
    return Stream.concat(terms.stream(), using.stream().map(Expr.Name::of))
        .anyMatch(
            term -> !Collections.disjoint(subjects, Tests.subjectsOf(both(term), identities)));
  }

  @Override
  @Nullable List<String> findColumns() {
    List<String> first = left.columns();
    List<String> second = type.onlyFilters() ? List.of() : right.columns();
    return first == null || second == null
        ? null
        : Stream.concat(
                using.stream(),
                Stream.concat(first.stream(), second.stream())
                    .filter(name -> !using.contains(name)))
            .toList();
  }

  @Override
  boolean findColumn(String column) {
    return using.contains(column) || left.has(column) || (!type.onlyFilters() && right.has(column));
  }

  @Override
  boolean findSmall() {
    return left.isSmall() && (right.isSmall() || type.onlyFilters());
  }

  @Override
  @Nullable Step findDisorder() {
    return isBroadcast(left) || isBroadcast(right)
        ? side(!isBroadcast(left)).disorder()
        : where.step();
  }
}
