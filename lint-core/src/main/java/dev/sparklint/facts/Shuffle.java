package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point where records move by key, without being combined first.
 *
 * @param operator for messages, such as {@code repartition()} or {@code DISTRIBUTE BY}
 * @param columns the names of the key's columns, in lower case, where it has any
 * @param partitions null where the code does not show the count
 * @param place that of the call, or of the clause in SQL
 */
public record Shuffle(
    Site site,
    Place place,
    String operator,
    Kind kind,
    Api api,
    KeyShape key,
    List<String> columns,
    @Nullable Integer partitions,
    Grounds grounds) {
  /**
   * What else a finding on it rests on.
   *
   * @param count where the number of partitions was written
   * @param pulled the work before it that a {@code coalesce(1)} pulls into its task
   * @param assumptions clauses on the path that the driver takes
   * @param doubt why Spark may plan it otherwise
   */
  public record Grounds(
      @Nullable Place count,
      @Nullable Step pulled,
      List<String> assumptions,
      @Nullable String doubt) {
    public static Grounds countedAt(@Nullable Place count) {
      return new Grounds(count, null, List.of(), null);
    }
  }

  /**
   * One run of a Dataset.
   *
   * @param calls those that lead to its action, outermost first
   * @param shuffles the places of its shuffles, from the leaves of the plan up
   */
  public record Query(List<Place> calls, List<Place> shuffles) {}

  /** What the shuffle is for, which decides what can be done about skew. */
  public enum Kind {
    REPARTITION,
    RANGE,
    GROUP,
    WINDOW,
    JOIN,
    /** A join that Spark turns into a broadcast if one side is small. */
    UNHINTED_JOIN,
    /** The key is the number that a custom partitioner returns. */
    PARTITIONER,
    /** Records are combined first, so the key cannot skew; it can still be random. */
    COMBINING,
    /** A window without a partition. */
    WHOLE_WINDOW,
    /** One partition, asked for by number. */
    SINGLE
  }

  /** The two ways in which Spark hashes a key. */
  public enum Api {
    RDD,
    DATASET
  }

  public boolean isInSql() {
    return !place.equals(site.place());
  }

  public boolean canSkew() {
    return kind != Kind.COMBINING
        && kind != Kind.SINGLE
        && kind != Kind.WHOLE_WINDOW
        && !Objects.equals(partitions, 1);
  }
}
