package dev.sparklint.spark.plan;

import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A select list. A named column hides an earlier one of its name, and those of a star. */
public final class Project extends Plan {
  /** With its position, the name of a column that has none. */
  public static final String UNNAMED = "#";

  private final List<Expr> outputs;
  private final Set<String> dropped;
  private final Where where;
  private final Map<String, Expr> named = new LinkedHashMap<>();
  private final List<Expr.Alias> namedAtRunTime = new ArrayList<>();
  private final List<Expr.Star> stars = new ArrayList<>();

  /** An output that may have any name. */
  private @Nullable Expr unreadable;

  public Project(Plan input, List<Expr> outputs, Set<String> dropped, Where where) {
    super(List.of(input));
    this.outputs = outputs;
    this.dropped = dropped;
    this.where = where;
    for (Expr output : outputs) {
      String name = output.outputName();
      if (output instanceof Expr.Star star
          && (star.alias() == null || input.hasAlias(star.alias()))) {
        stars.add(star);
      } else if (name != null && !name.contains(Quote.HOLE)) {
        named.put(name, output);
      } else if (output instanceof Expr.Alias alias) {
        namedAtRunTime.add(alias);
      } else if (output instanceof Expr.Unknown
          || output instanceof Expr.Star
          || output instanceof Expr.OneOf
          || isGenerator(output)) {
        unreadable = output instanceof Expr.Unknown ? output : Expr.Unknown.ANY;
      }
    }
  }

  /** A select list, which is an aggregate of all rows if it has an aggregate function. */
  public static Plan select(Plan input, List<Expr> outputs, Where where) {
    return new Project(
        Aggregate.isAnyIn(outputs) ? Aggregate.by(input, List.of(), where) : input,
        outputs,
        Set.of(),
        where);
  }

  public static Plan adding(Plan input, List<Expr> columns, Where where) {
    return new Project(
        input, Stream.concat(Stream.of(Expr.Star.ALL), columns.stream()).toList(), Set.of(), where);
  }

  public static Plan dropping(Plan input, Set<String> columns, Where where) {
    return new Project(input, List.of(Expr.Star.ALL), columns, where);
  }

  /** New names for all columns, by position. */
  public static Plan renamingAll(Plan input, List<String> names, Where where) {
    List<String> old = input.columns();
    List<Expr> outputs = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      outputs.add(
          new Expr.Alias(
              old != null && old.size() == names.size()
                  ? Expr.Name.of(old.get(i))
                  : Expr.Unknown.ANY,
              names.get(i)));
    }
    return new Project(input, outputs, Set.of(), where);
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    List<Expr> live = outputs.stream().filter(output -> isLive(output, demand.needed())).toList();
    boolean computes =
        live.stream()
            .anyMatch(output -> computes(output) && !planner.identities.isFoldable(output));
    Demand below =
        demand
            .below(
                Demand.Sign.ANY_ORDER,
                Demand.Sign.SORTED_LOCALLY,
                Demand.Sign.LIMITED,
                Demand.Sign.FIRST_ROWS,
                Demand.Sign.REPEATS_IGNORED)
            .withWindows(demand.windows())
            .needing(
                demand
                    .needed()
                    .below(Demand.plus(named.keySet(), dropped), !stars.isEmpty())
                    .plus(live));
    List<Expr.Over> windows =
        live.stream()
            .flatMap(each -> each.parts().stream())
            .filter(Expr.Over.class::isInstance)
            .map(Expr.Over.class::cast)
            .toList();
    Layout layout =
        new Windows(input(), where, planner)
            .run(windows, Aggregate.askedBy(live, computes ? below : below.nextTo(demand)));
    if (computes) {
      planner.works(layout);
    }
    return layout.runningUdfsOf(live);
  }

  @Override
  public Effort effort(Want want) {
    List<Expr> live = outputs.stream().filter(output -> isLive(output, want.needed())).toList();
    boolean aggregates =
        Aggregate.isAnyIn(live) || live.stream().anyMatch(Expr.Unknown.class::isInstance);
    Want below =
        want.needing(
                stars.isEmpty()
                    ? Needed.NONE
                    : want.needed().below(Demand.plus(named.keySet(), dropped), true))
            .reading(live)
            .withAggregates(aggregates, want.grouped());
    return (hasWindow(live)
            ? Effort.of(Effort.Kind.SHUFFLE, inputs, below.unordered())
            : Effort.of(Effort.Kind.NARROW, inputs, below))
        .evaluating(live, want)
        .at(where);
  }

  private static boolean hasWindow(List<Expr> columns) {
    return columns.stream()
        .flatMap(each -> each.parts().stream())
        .anyMatch(Expr.Over.class::isInstance);
  }

  @Override
  @Nullable Sort sortedBy() {
    return hasWindow(outputs) ? null : input().sortedBy();
  }

  @Override
  public boolean isItsInput() {
    return (outputs.equals(List.of(Expr.Star.ALL)) && dropped.isEmpty())
        || (onlyNames() && Objects.equals(columns(), input().columns()));
  }

  @Override
  public boolean mayBeItsInput() {
    return onlyNames() && input().columns() == null;
  }

  private boolean onlyNames() {
    return outputs.stream().allMatch(Expr.Name.class::isInstance);
  }

  private boolean isLive(Expr output, Needed needed) {
    String name = output.outputName();
    if (output instanceof Expr.Star star) {
      return !stars.contains(star);
    } else if (name == null || name.contains(Quote.HOLE)) {
      return needed.rest()
          || isGenerator(output)
          || needed.named().stream()
              .anyMatch(each -> !named.containsKey(each) && (stars.isEmpty() || name != null));
    }
    return (needed.includes(name) && !dropped.contains(name)) || isGenerator(output);
  }

  private boolean computes(Expr output) {
    Expr value = output instanceof Expr.Alias alias ? alias.value() : output;
    return !(value instanceof Expr.Name
        || value instanceof Expr.Star
        || value instanceof Expr.Unknown
        || (value instanceof Expr.Fn function && function.aggregates()));
  }

  private static boolean isGenerator(Expr output) {
    return (output instanceof Expr.Alias alias ? alias.value() : output) instanceof Expr.Fn function
        && function.is(SqlFunction.Kind.GENERATOR);
  }

  /** A sort or a filter may also name a column that the list leaves out. */
  @Override
  Expr lookUp(Expr.Name name) {
    Expr own = named.get(name.name());
    if (own != null && !name.isQualified()) {
      return input().resolve(own);
    } else if (own == null
        && (unreadable != null || (stars.isEmpty() && name.name().startsWith(UNNAMED)))) {
      return Objects.requireNonNullElse(unreadable, Expr.Unknown.ANY);
    }
    String alias = stars.size() == 1 && !name.isQualified() ? stars.get(0).alias() : null;
    Expr column = input().resolve(alias == null ? name : new Expr.Name(name.name(), alias, null));
    for (Expr.Alias other : namedAtRunTime) {
      column = mayBeNamed(other, name.name()) ? orReplacedBy(other, name, column) : column;
    }
    return column;
  }

  private static boolean mayBeNamed(Expr.Alias column, String name) {
    return name.matches(Quote.patternOf(column.name(), ".*"));
  }

  /** A loop over columns mostly cleans each, which leaves a constant a constant. */
  private Expr orReplacedBy(Expr.Alias other, Expr.Name name, Expr old) {
    Expr instead =
        input()
            .resolve(
                Substitution.ofNames(
                    other, each -> each.name().equals(Expr.Name.SAME_COLUMN) ? name : each));
    if (stars.isEmpty()) {
      return namedAtRunTime.size() == 1
              && other.parts().contains(Expr.Name.of(Expr.Name.SAME_COLUMN))
          ? instead
          : Expr.Unknown.ANY;
    }
    return new Expr.OneOf(
        List.of(
            new Expr.Option(
                old, "the column that is set at " + where.place() + " is not " + name.name()),
            new Expr.Option(instead, null)));
  }

  @Override
  @Nullable List<String> findColumns() {
    Set<String> all = new LinkedHashSet<>();
    for (Expr output : outputs) {
      String name = output.outputName();
      List<String> inherited = output.equals(Expr.Star.ALL) ? input().columns() : null;
      if (inherited != null) {
        inherited.stream().filter(each -> !dropped.contains(each)).forEach(all::add);
      } else if (output instanceof Expr.Star
          || unreadable != null
          || (name != null && name.contains(Quote.HOLE))) {
        return null;
      } else {
        all.add(name == null ? UNNAMED + all.size() : name);
      }
    }
    return List.copyOf(all);
  }

  @Override
  boolean findColumn(String column) {
    return named.containsKey(column)
        || (stars.contains(Expr.Star.ALL) && !dropped.contains(column) && input().has(column));
  }

  @Override
  @Nullable Step findDisorder() {
    boolean shuffles =
        outputs.stream()
            .flatMap(each -> each.parts().stream())
            .anyMatch(part -> part instanceof Expr.Over over && over.order().isEmpty());
    return shuffles ? where.named(Windows.OPERATOR).step() : input().disorder();
  }
}
