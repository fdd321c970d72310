package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.effects.Randomness;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.values.Value;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the calls of user-defined functions, each with what its code shows of its result. */
final class Udfs implements Functions.Registered {
  private final Knowledge knowledge;
  private final Lineage lineage;

  private final Function<Value, KeyShape> shapes;

  Udfs(Knowledge knowledge, Lineage lineage, Function<Value, KeyShape> shapes) {
    this.shapes = shapes;
    this.knowledge = knowledge;
    this.lineage = lineage;
  }

  @Override
  public @Nullable Expr call(String name, List<Expr> arguments, Place place) {
    Value udf = lineage.names().function(name);
    return udf == null ? null : call(udf, arguments, place);
  }

  Expr call(Value udf, List<Expr> arguments, Place place) {
    Set<Shipment> code = lineage.tasksBehind(udf);
    // An aggregator is no function of one row.
    if (code.stream().anyMatch(task -> !task.isUdf())) {
      return Expr.Unknown.ANY;
    }
    Shipment only = code.size() == 1 ? code.iterator().next() : null;
    Step draw = drawIn(code);
    if (draw != null) {
      return new Expr.Udf(arguments, place, new KeyShape.Random(draw, null), only);
    }
    // Its defaults are mostly a defence against bad input, so only a small set of results counts.
    Value result = only == null ? null : only.result();
    return new Expr.Udf(
        arguments,
        place,
        result != null && shapes.apply(result) instanceof KeyShape.Few few
            ? KeyShape.Few.counted(few.count(), few.why())
            : KeyShape.UNKNOWN,
        only);
  }

  /** The first random call that the result of one of the functions depends on. */
  @Nullable Step drawIn(Collection<Shipment> code) {
    return code.stream()
        .map(Shipment::result)
        .filter(Objects::nonNull)
        .map(result -> Randomness.drawnAnew(result, knowledge))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
