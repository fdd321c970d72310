package dev.sparklint.facts;

import dev.sparklint.source.Step;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the values of a key can be. */
public sealed interface KeyShape {
  KeyShape UNKNOWN = new Unknown();

  /** Nothing can be said, or the key has many values. */
  record Unknown() implements KeyShape {}

  /** A column as it is in the input; {@code category} if its name suggests few or uneven values. */
  record Input(String column, boolean category) implements KeyShape {}

  /** One value for all rows; {@code why} says how that comes about. */
  record Constant(KeyValue value, Step why) implements KeyShape {}

  /**
   * At most {@code count} values.
   *
   * @param values the values as Spark hashes them; empty unless they and their type are known
   * @param dense whether they are consecutive integers, which an RDD spreads evenly
   */
  record Few(int count, List<Optional<Object>> values, boolean dense, Step why)
      implements KeyShape {
    public static Few counted(long count, Step why) {
      return new Few((int) Math.min(count, Integer.MAX_VALUE), List.of(), false, why);
    }

    public static Few booleans(Step why) {
      return new Few(2, List.of(Optional.of(true), Optional.of(false)), false, why);
    }
  }

  /**
   * Many values, and one that takes every miss; {@code share} is its part of the rows, if known.
   */
  record HotDefault(KeyValue value, @Nullable Double share, Step why) implements KeyShape {
    public boolean isNull() {
      return value.equals(KeyValue.NULL);
    }
  }

  /** Different each time it is computed; for a seeded generator, {@code disorder} says why. */
  record Random(Step why, @Nullable Step disorder) implements KeyShape {}
}
