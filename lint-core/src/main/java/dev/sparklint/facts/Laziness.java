package dev.sparklint.facts;

import dev.sparklint.source.Step;
import java.util.List;

/** What came of a job's RDDs and Datasets being recipes, which run when an action asks. */
public record Laziness(
    List<Recomputation> recomputations,
    List<WastedCache> wastedCaches,
    List<SharedDraw> sharedDraws,
    List<LostInput> lostInputs,
    List<LostBroadcast> lostBroadcasts) {

  /**
   * Work that runs more than once.
   *
   * @param holder the last step that all the passes go through, whose result a cache would keep
   * @param site a call of the driver's that shows how it gets there
   * @param work the last costly step before it
   * @param passes those that compute every row
   * @param costly false if it is only light functions, on data that is or may be stored
   */
  public record Recomputation(
      Step holder, Site site, Step work, Data data, Passes passes, boolean costly) {}

  /** What is computed. */
  public enum Data {
    RDD,
    DATASET,
    /** A view that SQL defines. */
    VIEW,
    /** A batch of a structured stream or of a DStream. */
    BATCH
  }

  /**
   * A cache that saves nothing, or that is never given back.
   *
   * @param evidence the release, the loop, or the step that actions use instead
   * @param actions those that it was meant for
   */
  public record WastedCache(Action persist, Waste waste, Step evidence, List<Action> actions) {}

  /** What is wrong with a cache. */
  public enum Waste {
    RELEASED_EARLY,
    NEVER_RELEASED,
    BYPASSED
  }

  /**
   * A value that differs each time its lineage runs, and that more than one reader depends on.
   *
   * @param site the call that puts it into the data
   * @param readers two actions or more, or one join
   * @param persisted whether a cache lies between it and the later readers
   */
  public record SharedDraw(
      Site site,
      Step source,
      Chance chance,
      List<Action> readers,
      boolean persisted,
      List<String> assumptions) {}

  /** What a value depends on besides the row. */
  public enum Chance {
    RANDOMNESS,
    CLOCK,
    /** The order in which rows come out of a shuffle. */
    ORDER
  }

  /**
   * A path that is cleared while an action has yet to read it.
   *
   * @param overwrites false for a deletion
   */
  public record LostInput(
      Action loss, boolean overwrites, Step read, Action reader, List<String> assumptions) {}

  /** A broadcast that is destroyed before an action whose tasks use it. */
  public record LostBroadcast(
      Site destruction, Step use, Action reader, List<String> assumptions) {}
}
