package dev.sparklint.findings;

import dev.sparklint.input.JavaText;
import dev.sparklint.input.PythonText;
import dev.sparklint.source.Place;
import java.util.List;

/**
 * What tells a finding from the others of its rule and file, without a line number.
 *
 * @param occurrence counts from 1 among the findings that agree in member and subject
 * @param code a short hash of the flagged code and its cause, blind to layout and comments
 * @param aliases where else a baseline may know the finding
 */
public record Identity(
    String member, String subject, int occurrence, String code, List<Alias> aliases) {
  /** A hazard, or a call that leads to one. */
  public record Alias(Location location, String member, String code) {}

  static Identity of(Finding finding, int occurrence) {
    Reach reach = finding.reach();
    List<Place> aliases = reach.aliases().isEmpty() ? List.of(finding.place()) : reach.aliases();
    return new Identity(
        finding.place().member(),
        finding.subject(),
        occurrence,
        hash(finding.place(), reach.variant()),
        aliases.stream()
            .filter(place -> !place.file().isInJar())
            .map(place -> new Alias(Location.of(place), place.member(), hash(place, "")))
            .toList());
  }

  private static String hash(Place place, String variant) {
    String code =
        place.file().isPython()
            ? new PythonText(place.text()).code()
            : new JavaText(place.text()).code();
    return new Digest().add(code.replaceAll("\\s+", "") + variant).hex(8);
  }
}
