package dev.sparklint.findings;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How jobs get to a finding.
 *
 * @param origin the hazard itself, where the finding stands at a call that leads there
 * @param aliases for each job, the hazard or else the nearest call in a checked file
 * @param variant tells apart the findings that different causes bring to one place
 * @param jobs their roots, by name
 */
public record Reach(@Nullable Place origin, List<Place> aliases, String variant, List<Step> jobs) {
  public static final Reach NONE = new Reach(null, List.of(), "", List.of());
}
