package dev.sparklint.spark.plan;

import dev.sparklint.facts.Streams;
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

  @Override
  public Effort effort(Want want) {
    Want below = want.unordered().withAggregates(false, want.grouped());
    if (type == Type.LEFT || type == Type.RIGHT) {
      Plan optional = side(type == Type.RIGHT);
      // Spark drops an outer join that can neither add a column that is read nor repeat a row.
      if (!surelyReads(optional, want.needed())
          && (want.grouped() || Aggregate.mayGiveRowsOf(optional))) {
        return Effort.of(Effort.Kind.SHUFFLE, List.of(side(type == Type.LEFT)), below);
      }
    }
    List<Expr> condition =
        Stream.concat(terms.stream(), using.stream().map(Expr.Name::of)).toList();
    Want kept = (type.onlyFilters() ? below.testing(Set.of()) : below).reading(condition);
    Want other =
        type.onlyFilters()
            ? below.needing(Needed.NONE).withAggregates(false, true).reading(condition)
            : kept;
    return new Effort(
        Effort.Kind.JOIN,
        want,
        List.of(
            new Effort.Feed(left, narrowedBy(right, condition, kept)),
            new Effort.Feed(right, narrowedBy(left, condition, other))),
        List.of(),
        where);
  }

  /** Spark copies a filter on one side's key to the other side. */
  private static Want narrowedBy(Plan side, List<Expr> condition, Want want) {
    Set<String> keys = Needed.NONE.withKnown(condition).named();
    return keys.stream().anyMatch(side::isFilteredOn) ? want.testing(Set.of()) : want;
  }

  private boolean surelyReads(Plan side, Needed needed) {
    return (needed.rest() && needed.leftOut().isEmpty())
        || needed.named().stream().anyMatch(name -> !using.contains(name) && side.has(name));
  }

  /** Whether it keeps only the rows that have no match. */
  public boolean isAnti() {
    return type == Type.ANTI;
  }

  @Override
  Streams.@Nullable State unboundedState(boolean timeTestedAbove) {
    if (!left.isStream() || !right.isStream()) {
      return null;
    }
    boolean mayBeBounded =
        timeTestedAbove
            || Expr.everythingIn(
                    Stream.concat(terms.stream(), using.stream().map(Expr.Name::of)).toList())
                .stream()
                .anyMatch(this::mayBeEventTime);
    return isWatermarked() && mayBeBounded
        ? null
        : new Streams.State(where.step(), where.site(), Streams.Keeper.JOIN, isWatermarked());
  }

  private boolean mayBeEventTime(Expr part) {
    return part instanceof Expr.Name name
        ? inputs.stream()
            .anyMatch(
                side ->
                    side.isWatermarked()
                        && Watermark.mayBeIn(side.resolve(Expr.Name.of(name.name()))))
        : part instanceof Expr.Unknown;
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
