package dev.sparklint.spark.plan;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the operators above a plan ask of it, and so what Spark's optimizer may leave out.
 * Expressions go by their {@link Identities}.
 *
 * @param topN the windows of which only the first ranks are kept
 * @param windows the partitions of the windows right above
 * @param equalities a filter's unresolved {@code a = b}, which a join below takes as keys
 * @param tested what filters test, since Spark runs them as early as it can
 */
public record Demand(
    Needed needed,
    Set<Sign> signs,
    Set<Integer> topN,
    Set<Set<Integer>> windows,
    Set<Integer> equalities,
    Set<Integer> tested) {
  /** All rows and columns, in their order. */
  public static final Demand ALL = of(Needed.ALL);

  public static final Demand ANY_ORDER = ALL.with(Sign.ANY_ORDER);
  public static final Demand COUNT = of(Needed.NONE).with(Sign.ANY_ORDER);
  public static final Demand FIRST_ROWS = ALL.with(Sign.LIMITED).with(Sign.FIRST_ROWS);

  /** What lies above. */
  enum Sign {
    /** An operator that does not look at the order of rows. */
    ANY_ORDER,
    /** A sort of each partition, which makes one of all rows below a repartition pointless. */
    SORTED_LOCALLY,
    /** A limit, with which a sort becomes a top-n. */
    LIMITED,
    /** A limit with no filter in between. */
    FIRST_ROWS,
    /** A repartition, which takes the place of one below it. */
    RESHUFFLED,
    /** A repartition by keys, which also takes the place of a sort. */
    REKEYED,
    /** A join, whose shuffle takes the place of one into a single partition. */
    JOINED,
    /** A coalesce, which takes the place of one below it. */
    COALESCED,
    /** A select list that collects each group's rows. */
    COLLECTED,
    /** A select list with an aggregate, such as a sum, that a repeated row changes. */
    REPEATS_COUNTED,
    /** A select list with an aggregate, such as {@code first}, that the order of rows changes. */
    ORDER_READ,
    /** The same, and its result shows that order. */
    ORDER_TRUSTED,
    /** An aggregate that no repeated row changes. */
    REPEATS_IGNORED,
    /** An equality of two columns, which a join below may take as a key. */
    MORE_KEYS,
    /** A filter that is out of sight. */
    UNSEEN_FILTER,
    /** Too many filters to keep apart. */
    ANYTHING_TESTED
  }

  private static final Set<Sign> OF_FILTERS =
      EnumSet.of(Sign.MORE_KEYS, Sign.UNSEEN_FILTER, Sign.ANYTHING_TESTED);

  private static final Set<Sign> OF_REPARTITIONS =
      EnumSet.of(Sign.RESHUFFLED, Sign.REKEYED, Sign.COALESCED, Sign.JOINED);

  private static Demand of(Needed needed) {
    return new Demand(needed, Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
  }

  boolean has(Sign sign) {
    return signs.contains(sign);
  }

  Demand with(Sign sign) {
    return withIf(true, sign);
  }

  Demand withIf(boolean applies, Sign sign) {
    return applies
        ? new Demand(needed, plus(signs, Set.of(sign)), topN, windows, equalities, tested)
        : this;
  }

  Demand without(Sign... gone) {
    Set<Sign> kept = new HashSet<>(signs);
    List.of(gone).forEach(kept::remove);
    return new Demand(needed, kept, topN, windows, equalities, tested);
  }

  /**
   * Below an operator that filters can be pushed through, and that otherwise keeps only these
   * signs.
   */
  Demand below(Sign... kept) {
    Set<Sign> still = new HashSet<>(signs);
    still.retainAll(plus(OF_FILTERS, Set.of(kept)));
    return new Demand(needed, still, topN, Set.of(), Set.of(), tested)
        .withIf(!equalities.isEmpty(), Sign.MORE_KEYS);
  }

  /**
   * With the signs of the repartitions above the other, which has turned out to be their neighbour.
   */
  Demand nextTo(Demand other) {
    Demand next = this;
    for (Sign sign : OF_REPARTITIONS) {
      next = next.withIf(other.has(sign), sign);
    }
    return next;
  }

  /** Below an operator that nothing is pushed through. */
  Demand belowBarrier() {
    return of(needed);
  }

  Demand needing(Needed columns) {
    return new Demand(columns, signs, topN, windows, equalities, tested);
  }

  Demand reading(List<Expr> expressions) {
    return needing(needed.plus(expressions));
  }

  Demand withTopN(Set<Integer> limited) {
    return new Demand(needed, signs, limited, windows, equalities, tested);
  }

  Demand withWindows(Set<Set<Integer>> partitions) {
    return new Demand(needed, signs, topN, partitions, equalities, tested);
  }

  Demand withEqualities(Set<Integer> terms) {
    return new Demand(needed, signs, topN, windows, terms, tested);
  }

  Demand testing(Set<Integer> more) {
    return has(Sign.ANYTHING_TESTED)
        ? this
        : new Demand(needed, signs, topN, windows, equalities, plus(tested, more));
  }

  /** One that stands for many, for a plan with many consumers. */
  Demand widened() {
    return new Demand(Needed.ALL, signs, topN, windows, Set.of(), Set.of())
        .withIf(!equalities.isEmpty(), Sign.MORE_KEYS)
        .withIf(!tested.isEmpty(), Sign.ANYTHING_TESTED);
  }

  static <T> Set<T> plus(Set<T> first, Set<T> second) {
    Set<T> both = new HashSet<>(first);
    both.addAll(second);
    return both;
  }
}
