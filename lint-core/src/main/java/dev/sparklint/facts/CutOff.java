package dev.sparklint.facts;

/**
 * A limit that may hide a finding.
 *
 * @param site the driver's call at which it is listed
 * @param reason a sentence without a full stop
 */
public record CutOff(Site site, String reason) {}
