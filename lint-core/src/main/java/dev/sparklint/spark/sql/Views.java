package dev.sparklint.spark.sql;

import dev.sparklint.source.Quote;
import dev.sparklint.spark.plan.Choice;
import dev.sparklint.spark.plan.Command;
import dev.sparklint.spark.plan.Demand;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The views of one trace. A view that branches set differently is a choice of their plans. */
public final class Views {
  private final Store store;
  private final Planner planner;
  private final Map<String, Cell> cells = new HashMap<>();

  public Views(Store store, Planner planner) {
    this.store = store;
    this.planner = planner;
  }

  public void add(String name, Plan plan) {
    store.set(
        cells.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> new Cell(Execution.NONE)),
        Literal.of(plan));
  }

  public void drop(String name) {
    add(name, Source.table());
  }

  /** A view that SQL defines, which code out of sight may query. */
  void define(String name, Plan plan, Where where) {
    planner.execute(Command.Kind.VIEW, plan, Demand.ALL, where);
    add(name, planner.offer(plan));
  }

  /** The view of that name, or else a table. */
  public Plan table(String name) {
    List<Plan> plans = plansOf(name);
    if (plans.isEmpty()) {
      return Source.table();
    }
    return plans.size() == 1 ? plans.get(0) : new Choice(plans, false);
  }

  /** None for a table. */
  public List<Plan> plansOf(String name) {
    String plain =
        name.toLowerCase(Locale.ROOT).replace("`", "").replaceFirst("^global_temp\\.", "");
    Cell cell = cells.get(plain);
    return cell == null || cell.value() == null || plain.contains(Quote.HOLE)
        ? List.of()
        : Cell.notes(Either.refined(cell.value()), Plan.class);
  }
}
