package dev.sparklint.spark.lineage;

import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Site;

/**
 * Something that makes Spark compute.
 *
 * @param name for messages, such as {@code count()}
 */
public record Action(String name, Site site) {
  public Step step() {
    return new Step(name, site.place());
  }
}
