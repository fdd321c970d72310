package dev.sparklint.spark.plan;

import dev.sparklint.facts.Site;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;

/**
 * Where an operator was asked for.
 *
 * @param operator for messages, such as {@code repartition()} or {@code DISTRIBUTE BY}
 * @param site the driver's call
 * @param place the call's, or that of the clause in SQL
 */
public record Where(String operator, Site site, Place place) {
  public static Where at(Site site, String operator) {
    return new Where(operator, site, site.place());
  }

  public Where named(String other) {
    return new Where(other, site, place);
  }

  public Step step() {
    return new Step(operator, place);
  }
}
