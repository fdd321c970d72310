package dev.sparklint.spark.merges;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Results;
import dev.sparklint.ir.Operator;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number as {@code first * a + second * b + constant}, for the same part of two arguments. */
record Linear(double first, double second, double constant) {
  /** Null unless the value has that form in the part of the two that {@code path} names. */
  static @Nullable Linear of(Value value, List<Instance> arguments, String path) {
    if (value instanceof Literal literal) {
      return literal.value() instanceof Number number
          ? new Linear(0, 0, number.doubleValue())
          : null;
    } else if (!(value instanceof Instance)) {
      return null;
    }
    Instance number = ((Instance) value).uncast();
    for (int side = 0; side < 2; side++) {
      if (path.equals(pathFrom(arguments.get(side), number))) {
        return new Linear(1 - side, side, 0);
      }
    }
    Origin.Call call = number.call();
    if (call != null && call.inputs().size() == 1 && call.is(Tag.CONVERTS_NUMBER)) {
      return of(call.inputs().get(0), arguments, path);
    }
    Operator operator =
        number.origin() instanceof Origin.Computed made
            ? made.operator()
            : call != null && call.is(Tag.ADDS) ? Operator.ADD : null;
    List<Value> operands =
        number.origin() instanceof Origin.Computed made
            ? made.operands()
            : call != null ? call.inputs() : List.of();
    Linear left =
        operator == null || operands.isEmpty() ? null : of(operands.get(0), arguments, path);
    Linear right =
        operands.size() == 2
            ? of(operands.get(1), arguments, path)
            : operator == Operator.INCREASE ? new Linear(0, 0, 1) : null;
    if (operator == null || left == null || right == null) {
      return null;
    }
    return switch (operator) {
      case ADD, INCREASE -> left.plus(right);
      case SUBTRACT -> left.plus(right.times(-1));
      case MULTIPLY ->
          right.isConstant()
              ? left.times(right.constant)
              : left.isConstant() ? right.times(left.constant) : null;
      case DIVIDE ->
          right.isConstant() && right.constant != 0 ? left.times(1 / right.constant) : null;
      default -> null;
    };
  }

  private static @Nullable String pathFrom(Instance argument, Instance value) {
    if (value == argument) {
      return "";
    }
    return value.origin() instanceof Origin.Part part
            && part.whole() instanceof Instance whole
            && whole.uncast() == argument
        ? part.name()
        : null;
  }

  boolean isSum() {
    return first == 1 && second == 1;
  }

  /** Null where the grouping of three values does not change the result. */
  Results.@Nullable Flaw flaw() {
    boolean picks = (first == 1 && second == 0) || (first == 0 && second == 1);
    if (isSum() || isConstant() || (picks && constant == 0)) {
      return null;
    }
    return picks
        ? Results.Flaw.COUNTS
        : first == 0.5 && second == 0.5 ? Results.Flaw.HALVES : Results.Flaw.WEIGHS;
  }

  private boolean isConstant() {
    return first == 0 && second == 0;
  }

  private Linear plus(Linear other) {
    return new Linear(first + other.first, second + other.second, constant + other.constant);
  }

  private Linear times(double factor) {
    return new Linear(first * factor, second * factor, constant * factor);
  }
}
