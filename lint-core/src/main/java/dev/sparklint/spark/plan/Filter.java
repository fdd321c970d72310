package dev.sparklint.spark.plan;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows that pass a condition. */
public final class Filter extends Plan {
  private static final int FEW_RANKS = 10_000;

  private final List<Expr> terms;
  private final Where where;
  private final boolean pushable;
  private @Nullable List<Expr> resolvedTerms;

  private Filter(Plan input, List<Expr> terms, Where where, boolean pushable) {
    super(List.of(input));
    this.terms = terms;
    this.where = where;
    this.pushable = pushable;
  }

  public static Filter of(Plan input, Expr condition, Where where) {
    return new Filter(input, condition.conjuncts(), where, true);
  }

  /** A user function, which Spark cannot look into, and which reads these columns. */
  public static Filter typed(Plan input, List<Expr> read, Where where) {
    return new Filter(input, read, where, false);
  }

  @Override
  boolean findFilter(String column) {
    return (pushable && Needed.NONE.withKnown(terms).includes(column)) || super.findFilter(column);
  }

  private List<Expr> resolvedTerms() {
    if (resolvedTerms == null) {
      resolvedTerms = input().resolveAll(terms);
    }
    return resolvedTerms;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    if (!pushable) {
      Layout layout = planner.run(input(), Demand.ALL.withTopN(demand.topN()));
      planner.works(layout);
      return layout.doing(where.step());
    }
    Identities identities = planner.identities;
    Demand ranked = demand;
    Set<Integer> tested = new HashSet<>();
    for (int i = 0; i < terms.size(); i++) {
      Expr term = resolvedTerms().get(i);
      if (Tests.equatesColumns(terms.get(i))) {
        term.children().forEach(side -> tested.addAll(Tests.subjectsOfNotNull(side, identities)));
      } else {
        tested.addAll(Tests.subjectsOf(term, identities));
      }
      ranked = Tests.withTopN(term, ranked, planner);
    }
    Set<Integer> equalities =
        terms.stream()
            .filter(Tests::equatesColumns)
            .map(identities::of)
            .collect(Collectors.toSet());
    // Equalities alone become a join's condition, and a test that was made before is dropped.
    boolean mayVanish =
        equalities.size() == terms.size()
            || resolvedTerms().stream().allMatch(Filter::mayRepeatATest);
    Demand below =
        (mayVanish ? ranked : ranked.without(Demand.Sign.FIRST_ROWS))
            .reading(terms)
            .testing(tested)
            .withEqualities(Demand.plus(demand.equalities(), equalities))
            .withIf(
                terms.stream()
                    .anyMatch(
                        term -> term instanceof Expr.Unknown unknown && unknown.gap() != null),
                Demand.Sign.UNSEEN_FILTER);
    return planner.run(input(), Aggregate.askedBy(terms, below)).runningUdfsOf(terms);
  }

  @Override
  Expr lookUp(Expr.Name name) {
    Expr column = input().resolve(name);
    boolean tested = false;
    for (int i = 0; i < terms.size(); i++) {
      Expr term = terms.get(i);
      Expr pinned = pushable ? pinned(term, name, column) : null;
      if (pinned != null) {
        return pinned;
      }
      tested |=
          term instanceof Expr.Unknown
              || mentions(term, name)
              || testsWhatDecides(resolvedTerms().get(i), column);
    }
    return tested ? new Expr.Passed(column, Expr.Through.FILTER, where.place()) : column;
  }

  @SuppressWarnings("ReferenceEquality") // Equal inputs may be columns of different tables.
  private @Nullable Expr pinned(Expr term, Expr.Name name, Expr column) {
    if (!(term instanceof Expr.Fn test) || !test.is("=", "in", "isnull")) {
      return null;
    }
    List<Expr> values =
        test.arguments().stream()
            .filter(each -> each instanceof Expr.Lit || each instanceof Expr.Fixed)
            .toList();
    boolean onColumn =
        test.arguments().stream()
            .limit(test.is("in") ? 1 : 2)
            .anyMatch(
                each ->
                    each instanceof Expr.Name tested
                        && tested.name().equals(name.name())
                        && (tested.equals(name)
                            || ((!tested.isQualified() || !name.isQualified())
                                && input().resolve(tested) == column)));
    if (!onColumn
        || values.size() != test.arguments().size() - 1
        || (values.isEmpty() && !test.is("isnull"))) {
      return null;
    }
    return new Expr.Pinned(
        column,
        values.isEmpty() ? List.of(new Expr.Lit(null, test.place())) : values,
        test.place());
  }

  private static boolean mayRepeatATest(Expr term) {
    return term.children().stream()
        .anyMatch(
            operand ->
                operand instanceof Expr.Passed passed && passed.through() == Expr.Through.FILTER);
  }

  private static boolean mentions(Expr term, Expr.Name column) {
    return term.parts().stream()
        .anyMatch(part -> part instanceof Expr.Name name && name.name().equals(column.name()));
  }

  /** A filter on a column that a fallback depends on may remove the rows that take the fallback. */
  private static boolean testsWhatDecides(Expr term, Expr column) {
    if (column instanceof Expr.Input) {
      return false;
    }
    Identities identities = new Identities();
    return !Collections.disjoint(
        Tests.subjectsOf(term, identities), Tests.decidersOf(column, identities));
  }

  @Override
  boolean findSmall() {
    return input().isSmall()
        || (pushable
            && resolvedTerms().stream()
                .flatMap(term -> Tests.topN(term).stream())
                .anyMatch(
                    each -> each.bound() <= FEW_RANKS && Groups.areFew(each.window().partition())));
  }

  @Override
  public Effort effort(Want want) {
    if (!pushable) {
      return Effort.of(Effort.Kind.FILTERING_FUNCTION, inputs, want.belowFunction())
          .evaluating(List.of(), want);
    }
    if (terms.stream().anyMatch(Filter::isFalse)) {
      return Effort.of(Effort.Kind.NARROW, List.of(), want);
    }
    Want below =
        want.reading(terms)
            .withAggregates(want.aggregated() || Aggregate.isAnyIn(terms), want.grouped());
    for (Expr term : resolvedTerms()) {
      below = below.passing(term);
    }
    return Effort.of(Effort.Kind.NARROW, inputs, below).evaluating(terms, below).at(where);
  }

  @Override
  @Nullable Sort sortedBy() {
    return input().sortedBy();
  }

  boolean mayTestEventTime() {
    return pushable && resolvedTerms().stream().anyMatch(Watermark::mayBeIn);
  }

  /** As in {@code 1 = 0}, which keeps only the schema. */
  private static boolean isFalse(Expr term) {
    return (term instanceof Expr.Fn equal && equal.is("="))
        ? equal.arguments().stream().map(Expr::number).filter(Objects::nonNull).distinct().count()
            == 2
        : (term instanceof Expr.Lit constant && Boolean.FALSE.equals(constant.value()));
  }
}
