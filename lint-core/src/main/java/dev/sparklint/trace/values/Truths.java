package dev.sparklint.trace.values;

import dev.sparklint.ir.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tests on this path have shown of a flag, so that a later test can agree with them. */
public final class Truths {
  /** The key of a note on a value: the constant that it is known to be. */
  private static final Object KNOWN_AS = "known as";

  private Truths() {}

  public static void assume(Value condition, boolean holds, Store store) {
    if (!(condition instanceof Instance flag)) {
      return;
    } else if (flag.origin() instanceof Origin.Computed not && not.operator() == Operator.NOT) {
      assume(not.operands().get(0), !holds, store);
      return;
    }
    note(flag, Literal.of(holds), store);
    Comparison comparison = Comparison.in(flag);
    if (holds && comparison != null) {
      note(comparison.subject(), comparison.constant(), store);
    }
  }

  /** Null where it could go either way. */
  static @Nullable Boolean of(@Nullable Value condition) {
    if (!(condition instanceof Instance flag)) {
      return null;
    } else if (flag.origin() instanceof Origin.Computed not && not.operator() == Operator.NOT) {
      Boolean inverse = of(not.operands().get(0));
      return inverse == null ? null : !inverse;
    } else if (flag.peek(KNOWN_AS) instanceof Literal truth
        && truth.value() instanceof Boolean known) {
      return known;
    }
    Comparison comparison = Comparison.in(flag);
    Value known = comparison == null ? null : comparison.subject().peek(KNOWN_AS);
    return (comparison == null || known == null || known instanceof Either)
        ? null
        : Literal.same(known, comparison.constant());
  }

  private static void note(Instance value, Value constant, Store store) {
    Cell cell = value.cell(KNOWN_AS);
    if (cell.value() == null) {
      cell.initialize(Either.of(Literal.of(true), Literal.of(false)));
    }
    store.set(cell, constant);
  }

  /** {@code ==} or {@code equals} of an unknown value and a literal or an enum's constant. */
  private record Comparison(Instance subject, Value constant) {
    static @Nullable Comparison in(Instance flag) {
      List<Value> sides =
          flag.origin() instanceof Origin.Computed test && test.operator() == Operator.EQUAL
              ? test.operands()
              : flag.origin() instanceof Origin.Call call && call.name().startsWith("equals")
                  ? call.inputs()
                  : List.of();
      for (int i = 0; sides.size() == 2 && i < 2; i++) {
        if (sides.get(i) instanceof Instance subject
            && !subject.isExact()
            && isConstant(sides.get(1 - i))) {
          return new Comparison(subject, sides.get(1 - i));
        }
      }
      return null;
    }

    private static boolean isConstant(Value value) {
      return value instanceof Literal
          || (value instanceof Instance object
              && object.origin() instanceof Origin.Allocated
              && object.holder() != null);
    }
  }
}
