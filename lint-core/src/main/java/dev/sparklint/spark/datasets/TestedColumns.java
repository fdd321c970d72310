package dev.sparklint.spark.datasets;

import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the columns that the function of a typed filter looks at. */
final class TestedColumns {
  private static final List<Expr> ANY = List.of(Expr.Unknown.ANY);

  private TestedColumns() {}

  static List<Expr> of(List<Shipment> tasks, Plan input) {
    Value result = tasks.size() == 1 && tasks.get(0).isTraced() ? tasks.get(0).result() : null;
    if (result == null) {
      return ANY;
    }
    List<Expr> read = new ArrayList<>();
    Terms.findInfluence(
        result,
        value -> {
          if (value instanceof Either either
              ? either.condition() == null
              : value.any(each -> each.origin() instanceof Origin.Untracked)) {
            read.add(Expr.Unknown.ANY);
          } else if (value instanceof Instance part) {
            Optional.ofNullable(columnOf(part, input)).ifPresent(read::add);
          }
          return false;
        });
    return read.isEmpty() ? ANY : read;
  }

  /** The column that the value is, if it was taken straight from the record. */
  private static @Nullable Expr columnOf(Instance value, Plan input) {
    if (value.origin() instanceof Origin.Part field && isRecord(field.whole())) {
      return Expr.Name.of(field.name().toLowerCase(Locale.ROOT));
    }
    Origin.Call call = value.call();
    if (call == null || call.inputs().stream().noneMatch(TestedColumns::isRecord)) {
      return null;
    }
    Value key = call.arguments().size() == 1 ? call.arguments().get(0) : Literal.NULL;
    List<String> columns = input.columns();
    Long position = key.number();
    if (key.text() != null) {
      return Expr.Name.of(Texts.of(key).toLowerCase(Locale.ROOT));
    } else if (position != null && columns != null && position >= 0 && position < columns.size()) {
      return Expr.Name.of(columns.get(position.intValue()));
    }
    // The position that fieldIndex() gives is found by its name.
    return key.any(each -> each.call() != null && each.call().name().equals("fieldIndex"))
        ? null
        : Expr.Unknown.ANY;
  }

  private static boolean isRecord(Value value) {
    return value.any(each -> each.origin() instanceof Origin.TaskInput);
  }
}
