package dev.sparklint.spark.plan;

import dev.sparklint.facts.Shuffle;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shuffle that Spark plans, or the one partition that the code asks for.
 *
 * @param columns the names of the keys, where they have any
 * @param keys resolved
 * @param spared which default of the key is gone before the rows move
 * @param cause what makes it a hazard, where that is not the key
 * @param doubt why Spark may yet plan it otherwise
 */
public record Exchange(
    Where where,
    Shuffle.Kind kind,
    List<String> columns,
    List<Expr> keys,
    Count count,
    Spared spared,
    @Nullable Step cause,
    @Nullable String doubt) {
  /** Rows that filters above have Spark drop below the shuffle. */
  public enum Spared {
    NOTHING,
    NULLS,
    /** The filters are out of sight, or too many to keep apart. */
    PERHAPS_ANY,
    ANY_DEFAULT
  }

  /**
   * A number of partitions.
   *
   * @param given false where it is the session's setting
   * @param value null if it is not known
   */
  public record Count(boolean given, @Nullable Integer value, @Nullable Place written) {
    public static final Count CONFIGURED = new Count(false, null, null);
    public static final Count UNKNOWN = new Count(true, null, null);

    public static Count of(Expr number) {
      Long value = number.number();
      return value != null
              && value > 0
              && value <= Integer.MAX_VALUE
              && number instanceof Expr.Lit literal
          ? new Count(true, value.intValue(), literal.place())
          : UNKNOWN;
    }

    boolean isOne() {
      return Objects.equals(value, 1);
    }
  }

  static Exchange of(Where where, Shuffle.Kind kind, Plan input, List<Expr> written) {
    List<String> names =
        written.stream()
            .map(Expr::outputName)
            .filter(
                name ->
                    name != null && !name.contains(Quote.HOLE) && !name.startsWith(Project.UNNAMED))
            .toList();
    return new Exchange(
        where,
        kind,
        names,
        input.resolveAll(written),
        Count.CONFIGURED,
        Spared.NOTHING,
        null,
        null);
  }

  Exchange into(Count partitions) {
    return new Exchange(where, kind, columns, keys, partitions, spared, cause, doubt);
  }

  Exchange sparing(Spared rows) {
    return new Exchange(
        where,
        kind,
        columns,
        keys,
        count,
        rows.compareTo(spared) > 0 ? rows : spared,
        cause,
        doubt);
  }

  Exchange because(@Nullable Step step) {
    return new Exchange(where, kind, columns, keys, count, spared, step, doubt);
  }

  Exchange unless(@Nullable String reason) {
    return new Exchange(where, kind, columns, keys, count, spared, cause, reason);
  }
}
