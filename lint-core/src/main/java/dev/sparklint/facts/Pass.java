package dev.sparklint.facts;

import dev.sparklint.source.Place;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One action's share in the running of a piece of lineage.
 *
 * @param times how often it surely does so, with the rounds of loops whose length is known
 * @param loop one of unknown length that repeats it besides
 * @param everyRound false if a condition decides which of that loop's rounds get to the action
 * @param conditions numbers for the undecided conditions that the action stands under
 */
public record Pass(
    Action action,
    Extent extent,
    int times,
    @Nullable Place loop,
    boolean everyRound,
    Set<Integer> conditions) {
  /** The rows that it computes. */
  public enum Extent {
    ALL,
    /** As many as it takes to give the first few. */
    FIRST,
    /** Those that a filter lets through, which may be others for each action. */
    SOME
  }
}
