package dev.sparklint.spark.plan;

import dev.sparklint.source.Step;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Data as it was read, or as it came from code that is out of sight. */
public final class Source extends Plan {

  private final Map<String, Expr> columns = new LinkedHashMap<>();
  private final List<String> declared;
  private final boolean complete;
  private final @Nullable Expr unseen;
  private final boolean small;
  private final @Nullable Step disorder;

  private Source(
      List<Expr.Input> known,
      boolean complete,
      @Nullable Expr unseen,
      boolean small,
      @Nullable Step disorder,
      boolean stream) {
    super(List.of(), stream, false);
    known.forEach(column -> columns.put(column.name(), column));
    this.declared = List.copyOf(columns.keySet());
    this.complete = complete;
    this.unseen = unseen;
    this.small = small;
    this.disorder = disorder;
  }

  public static Source table() {
    return table(List.of(), null, false);
  }

  /** There may be more columns than the known ones. */
  public static Source table(List<Expr.Input> known, @Nullable Step disorder, boolean stream) {
    return new Source(known, false, null, false, disorder, stream);
  }

  public static Source range() {
    return new Source(
        List.of(new Expr.Input("id", "long", 0, true)), true, null, false, null, false);
  }

  /** Rows that a query spells out. */
  public static Source fewRows() {
    return new Source(List.of(), false, null, true, null, false);
  }

  /** {@code gap} says which limit of ours is to blame, if one is. */
  public static Source unseen(@Nullable String gap) {
    return new Source(List.of(), false, new Expr.Unknown(gap), false, null, false);
  }

  /** Whether nothing is known of it that a bean class could not tell as well. */
  public boolean isPlain() {
    return !complete && !small && disorder == null && !isStream();
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    return Layout.SPREAD;
  }

  @Override
  Expr lookUp(Expr.Name name) {
    return unseen != null
        ? unseen
        : columns.computeIfAbsent(name.name(), key -> new Expr.Input(key, null, 0));
  }

  @Override
  @Nullable List<String> findColumns() {
    return complete ? declared : null;
  }

  @Override
  boolean findColumn(String column) {
    return declared.contains(column);
  }

  @Override
  boolean findSmall() {
    return small;
  }

  @Override
  @Nullable Step findDisorder() {
    return disorder;
  }
}
