package dev.sparklint.findings;

import dev.sparklint.source.Place;
import dev.sparklint.source.Rewrite;
import dev.sparklint.source.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One hazard.
 *
 * @param message what is wrong, as one sentence without a full stop
 * @param subject what the finding is about, such as a field or a call; part of its fingerprint, so
 *     it holds no line number
 * @param cause the spot in or near {@code place} to underline, with its label
 * @param path the evidence, from the function or operator to the culprit
 * @param consequence what happens on a cluster, and whether a local test shows it
 * @param rewrite what a quick fix would do
 * @param chart what a real run measured
 */
public record Finding(
    String rule,
    Level level,
    Place place,
    String message,
    String subject,
    @Nullable Step cause,
    List<Step> path,
    String consequence,
    String advice,
    @Nullable Rewrite rewrite,
    @Nullable TaskChart chart,
    Reach reach) {

  /** A finding with no quick fix. */
  public Finding(
      String rule,
      Level level,
      Place place,
      String message,
      String subject,
      @Nullable Step cause,
      List<Step> path,
      String consequence,
      String advice) {
    this(
        rule,
        level,
        place,
        message,
        subject,
        cause,
        path,
        consequence,
        advice,
        null,
        null,
        Reach.NONE);
  }
}
