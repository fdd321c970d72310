package dev.sparklint.spark.plan;

import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.List;

/** Names the column by which a stream's state is evicted. */
public final class Watermark extends Plan {
  private final String column;
  private final Place place;

  public Watermark(Plan input, String column, Place place) {
    super(List.of(input), false, true);
    this.column = column;
    this.place = place;
  }

  /** Whether a resolved expression may be computed from an event time. */
  static boolean mayBeIn(Expr expression) {
    return Expr.reach(
            List.of(expression),
            each -> passes(each, Expr.Through.BESIDE_WATERMARK) ? List.of() : each.children())
        .stream()
        .anyMatch(each -> each instanceof Expr.Unknown || passes(each, Expr.Through.WATERMARK));
  }

  private static boolean passes(Expr expression, Expr.Through through) {
    return expression instanceof Expr.Passed passed && passed.through() == through;
  }

  @Override
  Layout run(Demand demand, Planner planner) {
    return planner.run(input(), demand.below());
  }

  @Override
  Expr lookUp(Expr.Name name) {
    boolean isTime = column.contains(Quote.HOLE) || column.equals(name.name());
    return new Expr.Passed(
        input().resolve(name),
        isTime ? Expr.Through.WATERMARK : Expr.Through.BESIDE_WATERMARK,
        place);
  }
}
