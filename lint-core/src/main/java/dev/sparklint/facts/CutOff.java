package dev.sparklint.facts;

import dev.sparklint.source.Place;

/**
 * A limit that may hide a finding.
 *
 * @param site the driver's call
 * @param place where it is listed: that call, or a spot in the SQL that it is given
 * @param reason a sentence without a full stop
 */
public record CutOff(Site site, Place place, String reason) {
  public CutOff(Site site, String reason) {
    this(site, site.place(), reason);
  }
}
