package dev.sparklint.rules.effects;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.lineage.Usage;
import java.util.List;
import java.util.stream.Stream;

/** Words for how often a transformation runs. */
final class Reruns {
  private Reruns() {}

  /** A clause to end a message with, or nothing. */
  static String clause(Usage usage, Place here) {
    Usage.Repeat repeat = usage.repeat();
    return repeat == null ? "" : ", and runs " + repeat.describe(here.file());
  }

  static List<Step> steps(Usage usage) {
    Usage.Repeat repeat = usage.repeat();
    return repeat == null
        ? List.of()
        : Stream.of(repeat.first(), repeat.second())
            .map(action -> new Step("run by " + action.name(), action.site().place()))
            .distinct()
            .toList();
  }
}
