package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;

/** Ways in which a job's operators give wrong data with no exception. */
public record Results(
    List<Merge> merges,
    List<LostOrder> lostOrders,
    List<KeptRecord> keptRecords,
    List<ChangedRecord> changedRecords) {
  /** A function that merges partial results, and whose outcome depends on how they are cut. */
  public record Merge(Action operator, Place function, Flaw flaw) {}

  /** The known bad shapes of a merge. */
  public enum Flaw {
    /** {@code (a + b) / 2}. */
    HALVES,
    /** {@code a + 1}. */
    COUNTS,
    /** Other unequal weights, such as {@code a - b}. */
    WEIGHS,
    DROPS_A_BUFFER,
    ZERO_NOT_NEUTRAL
  }

  /** A grouping that relies on the order of a sort before its shuffle. */
  public record LostOrder(Step grouping, Site site, Step sort) {}

  /**
   * An operator that holds records, all of which are one object of the reader's.
   *
   * @param type that object's class
   */
  public record KeptRecord(Action keeper, String type, Step reader) {}

  /**
   * A function changes the objects that a cache holds.
   *
   * @param change within the function
   * @param builds whether the new value builds on the old, so that each pass adds to it
   * @param reads the passes that the cache serves
   */
  public record ChangedRecord(
      Action operator, Site change, boolean builds, Step cache, Passes reads) {}
}
