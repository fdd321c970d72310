package dev.sparklint.spark.plan;

import dev.sparklint.facts.Streams;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A Dataset or a query: one operator and its inputs. Each kind says what its columns hold and what
 * Spark's optimizer makes of it. Identity compares them.
 */
public abstract class Plan {
  final List<Plan> inputs;
  private final Map<Expr.Name, Expr> resolved = new HashMap<>();
  private final Map<Object, Boolean> qualifiers = new HashMap<>();
  private final Map<String, Boolean> had = new HashMap<>();
  private final Map<String, Boolean> filtered = new HashMap<>();
  private final Supplier<Optional<List<String>>> columns = once(this::findColumns);
  private final Supplier<Optional<Boolean>> small = once(this::findSmall);
  private final Supplier<Optional<Step>> disorder = once(this::findDisorder);
  private final Supplier<Optional<String>> hint = once(this::findHint);
  private final boolean stream;
  private final boolean watermarked;
  private boolean used;
  private boolean cached;

  Plan(List<Plan> inputs) {
    this(inputs, false, false);
  }

  Plan(List<Plan> inputs, boolean readsStream, boolean setsWatermark) {
    this.inputs = inputs;
    this.stream = readsStream || inputs.stream().anyMatch(Plan::isStream);
    this.watermarked = setsWatermark || inputs.stream().anyMatch(Plan::isWatermarked);
    inputs.forEach(Plan::markUsed);
  }

  /** Adds this operator's shuffles to those of its inputs, given what its consumer needs. */
  abstract Layout run(Demand demand, Planner planner);

  /** What it surely does when that is asked of it. */
  public Effort effort(Want want) {
    return Effort.of(Effort.Kind.NARROW, inputs, want);
  }

  /** Its state as a part of a stream, if that grows for ever. */
  Streams.@Nullable State unboundedState(boolean timeTestedAbove) {
    return null;
  }

  /** The sort whose order its rows have. */
  @Nullable Sort sortedBy() {
    return null;
  }

  /** Whether it gives each row of its input with each column, so that one cache serves both. */
  public boolean isItsInput() {
    return false;
  }

  /** The same, for all that is known of its input's columns. */
  public boolean mayBeItsInput() {
    return false;
  }

  /** What the named column holds, in terms of the columns that were read. */
  Expr lookUp(Expr.Name name) {
    return input().resolve(name);
  }

  @Nullable List<String> findColumns() {
    return input().columns();
  }

  boolean findColumn(String column) {
    return inputs.stream().anyMatch(input -> input.has(column));
  }

  boolean findFilter(String column) {
    return inputs.stream().anyMatch(input -> input.isFilteredOn(column));
  }

  boolean findSmall() {
    return inputs.stream().allMatch(Plan::isSmall);
  }

  @Nullable Step findDisorder() {
    return inputs.stream().map(Plan::disorder).filter(Objects::nonNull).findFirst().orElse(null);
  }

  @Nullable String findHint() {
    return inputs.size() == 1 ? input().joinHint() : null;
  }

  /** The alias that hides those of its inputs. */
  @Nullable String alias() {
    return null;
  }

  public final List<Plan> inputs() {
    return inputs;
  }

  public final boolean isStream() {
    return stream;
  }

  final boolean isWatermarked() {
    return watermarked;
  }

  final Plan input() {
    return inputs.get(0);
  }

  /** Its columns in order; null where there may be others than those that {@link #has} knows. */
  public final @Nullable List<String> columns() {
    return columns.get().orElse(null);
  }

  /** Whether it certainly has the column. */
  public final boolean has(String column) {
    return had.computeIfAbsent(column, this::findColumn);
  }

  /** Whether a filter in it, which Spark can look into, tests a column of that name. */
  final boolean isFilteredOn(String column) {
    return filtered.computeIfAbsent(column, this::findFilter);
  }

  /** Whether it has so few rows that their spread does not matter. */
  public final boolean isSmall() {
    return small.get().orElseThrow();
  }

  /** Why a task that runs again may get its rows in another order, if that is known. */
  public final @Nullable Step disorder() {
    return disorder.get().orElse(null);
  }

  /** The hint that says how to join it, such as {@code broadcast}. */
  final @Nullable String joinHint() {
    return hint.get().orElse(null);
  }

  /** Something consumes it, so it need not be judged as a result of its own. */
  final void markUsed() {
    used = true;
  }

  final boolean isUsed() {
    return used;
  }

  /** A cache holds all rows and columns, whatever its consumers need. */
  public final void setCached(boolean value) {
    cached = value;
  }

  final boolean isCached() {
    return cached;
  }

  /** Whether the name's qualifier means this plan or one that it is made of. */
  final boolean owns(Expr.Name name) {
    return name.owner() != null
        ? contains(name.owner())
        : name.alias() != null && hasAlias(name.alias());
  }

  final boolean hasAlias(String alias) {
    return alias() != null
        ? alias.equals(alias())
        : qualifiers.computeIfAbsent(
            alias, key -> inputs.stream().anyMatch(input -> input.hasAlias(alias)));
  }

  private boolean contains(Plan part) {
    return part == this
        || qualifiers.computeIfAbsent(
            part, key -> inputs.stream().anyMatch(input -> input.contains(part)));
  }

  public final List<Expr> resolveAll(List<Expr> expressions) {
    return expressions.stream().map(this::resolve).toList();
  }

  /** The expression with each name replaced by what the column holds. */
  public final Expr resolve(Expr expression) {
    return expression instanceof Expr.Name name
        ? column(name)
        : new Substitution(this::column, this::disorder).apply(expression);
  }

  private Expr column(Expr.Name name) {
    Expr known = resolved.get(name);
    if (known == null) {
      known = find(name);
      resolved.put(name, known);
    }
    return known;
  }

  private Expr find(Expr.Name name) {
    if (name.owner() == this && name.alias() == null) {
      return column(Expr.Name.of(name.name()));
    }
    // A qualifier that names no plan selects a field of a struct.
    boolean field = name.alias() != null && !hasAlias(name.alias());
    return field || name.name().contains(Quote.HOLE) ? Expr.Unknown.ANY : lookUp(name);
  }

  /** Plans share their inputs, so an answer that is not kept would be worked out for each path. */
  private static <T> Supplier<Optional<T>> once(Supplier<@Nullable T> question) {
    List<Optional<T>> answer = new ArrayList<>(1);
    return () -> {
      if (answer.isEmpty()) {
        answer.add(Optional.ofNullable(question.get()));
      }
      return answer.get(0);
    };
  }
}
