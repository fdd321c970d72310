package dev.sparklint.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Functions and operators of Spark SQL, by their names in lower case.
 *
 * @param values how many different results there can be
 * @param coarse whether grouping by it leaves few rows
 * @param ignoresOrder whether its result is the same for any order of an array's elements
 * @param methods those of {@code Column} or {@code functions} that stand for the first of the names
 */
public record SqlFunction(
    List<String> names,
    @Nullable Kind kind,
    @Nullable Integer values,
    boolean coarse,
    boolean ignoresOrder,
    List<String> methods) {
  /** What the result depends on. */
  public enum Kind {
    /** Equal arguments give equal results, one for each row. */
    PURE,
    /** The same, and it is true or false. */
    PREDICATE,
    /** The first of its arguments that is not null. */
    FALLBACK,
    RANDOM,
    SAME_FOR_A_QUERY,
    /** Counts the rows of each partition as they come. */
    ROW_ID,
    /** One result for a group, of which each task computes a part before the shuffle. */
    AGGREGATE,
    /** One result for a group that holds each of its rows. */
    COLLECTS,
    /** Numbers the rows of a window. */
    RANK,
    /** Any number of rows for each row. */
    GENERATOR
  }
}
