package dev.sparklint.spark.plan;

/** What a SQL statement has Spark do with a plan at once. */
public record Command(Kind kind, Plan plan, Where where) {
  /** The kinds of command. */
  public enum Kind {
    RUN,
    /** Runs it, and adds its rows to a table. */
    APPEND,
    /** May run it, now or as a part of a later query. */
    MAY_RUN,
    CACHE,
    UNCACHE,
    /** Gives it a name. */
    VIEW
  }
}
