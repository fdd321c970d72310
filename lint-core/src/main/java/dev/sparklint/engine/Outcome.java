package dev.sparklint.engine;

import dev.sparklint.findings.Finding;
import dev.sparklint.source.Fix;
import dev.sparklint.source.Place;
import dev.sparklint.source.Rewrite;
import dev.sparklint.source.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What one analysis found, and how much of the code that covers.
 *
 * @param findings in order of file, offset and rule
 * @param fixes for those of their rewrites that are safe
 * @param unknowns the places at which a limit may hide a finding, each with the reason
 * @param undecided task functions that were analysed but hold a value that may or may not
 *     serialize, and (without a place) jars and context files that could not be read
 * @param unanalysed files with Spark code that could not be analysed; these fail the run
 * @param passedOver Scala files that were not read, and that do not fail the run
 */
public record Outcome(
    List<Finding> findings,
    Map<Rewrite, Fix> fixes,
    Counts counts,
    List<Step> unknowns,
    List<Step> undecided,
    List<Unanalysed> unanalysed,
    List<Path> passedOver,
    List<Shuffle> shuffles) {

  /**
   * A call that moves records by key, and the names of the columns in that key; {@code written} is
   * the call, or the clause in its SQL.
   */
  public record Shuffle(
      Place place, Place written, String operator, List<String> keys, List<Use> uses) {}

  /** An action, by the calls that lead to it, in whose plan a shuffle is the {@code position}th. */
  public record Use(List<Place> calls, int position) {}

  /** A file that was not analysed, and why. */
  public record Unanalysed(Path file, String cause) {}
}
