package dev.sparklint.spark.plan;

import dev.sparklint.facts.Pass;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The rows of two plans, with the first one's column names. */
public final class Union extends Plan {
  private final boolean byName;
  private final Where where;

  public Union(Plan first, Plan second, boolean byName, Where where) {
    super(List.of(first, second));
    this.byName = byName;
    this.where = where;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    Demand below = demand.below(Demand.Sign.ANY_ORDER, Demand.Sign.LIMITED, Demand.Sign.FIRST_ROWS);
    Layout first = planner.run(input(), below);
    Layout second =
        planner.run(
            inputs.get(1),
            byName || Objects.equals(input().columns(), inputs.get(1).columns())
                ? below
                : below.needing(partnersOf(demand.needed())));
    // From Spark 4.1 on, sides that lie alike are joined partition by partition.
    if (first.clusters().isEmpty() || second.clusters().isEmpty()) {
      return Layout.SPREAD.doing(first.or(second).work());
    }
    Set<Set<Integer>> alike = united(first, input(), planner);
    alike.retainAll(united(second, inputs.get(1), planner));
    return new Layout(alike, false, List.of(), first.or(second).work());
  }

  /** A side's layout in terms of the union's own columns. */
  private Set<Set<Integer>> united(Layout layout, Plan side, Planner planner) {
    Map<Integer, Integer> own = new HashMap<>();
    for (String name : Objects.requireNonNullElse(columns(), List.<String>of())) {
      own.put(
          planner.identities.of(
              side.resolve(side == input() ? Expr.Name.of(name) : partnerOf(name))),
          planner.identities.of(resolve(Expr.Name.of(name))));
    }
    return layout.clusters().stream()
        .filter(keys -> !layout.ranged())
        .map(
            keys ->
                keys.stream().map(key -> own.getOrDefault(key, key)).collect(Collectors.toSet()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private Needed partnersOf(Needed needed) {
    List<String> own = input().columns();
    if (own == null || inputs.get(1).columns() == null) {
      return needed.equals(Needed.NONE) ? needed : Needed.ALL;
    }
    return Needed.NONE.plus(own.stream().filter(needed::includes).map(this::partnerOf).toList());
  }

  private Expr partnerOf(String column) {
    List<String> own = input().columns();
    List<String> other = inputs.get(1).columns();
    if (byName || other == null) {
      // Columns of unknown order mostly match by name, as the code would be wrong otherwise.
      return Expr.Name.of(column);
    }
    int position = own == null ? other.indexOf(column) : own.indexOf(column);
    return position < 0 || position >= other.size()
        ? Expr.Unknown.ANY
        : Expr.Name.of(other.get(position));
  }

  @Override
  Expr lookUp(Expr.Name name) {
    if (input().isSmall() != inputs.get(1).isSmall()) {
      // A few rows, such as the empty start of a loop, decide nothing about the spread.
      return input().isSmall()
          ? inputs.get(1).resolve(partnerOf(name.name()))
          : input().resolve(name);
    }
    return new Expr.Mixed(
        List.of(input().resolve(name), inputs.get(1).resolve(partnerOf(name.name()))),
        where.place());
  }

  @Override
  boolean findColumn(String column) {
    return input().has(column);
  }

  @Override
  public Effort effort(Want want) {
    Want first = want.unordered();
    boolean byPosition = !byName && input().columns() != null && inputs.get(1).columns() != null;
    Want second = byPosition ? first.needing(partnersOf(want.needed())) : first;
    List<Effort.Feed> feeds =
        List.of(new Effort.Feed(input(), first), new Effort.Feed(inputs.get(1), second));
    return new Effort(
        Effort.Kind.NARROW,
        want,
        want.extent() == Pass.Extent.FIRST ? feeds.subList(0, 1) : feeds,
        List.of(),
        null);
  }
}
