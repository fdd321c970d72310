package dev.sparklint.engine;

import dev.sparklint.facts.Site;
import dev.sparklint.input.TestSets;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The files that one round reports on.
 *
 * @param checkedElsewhere those that are only read here, and that another check reports on
 * @param sql the SQL files that get findings, from the round of tests if they lie among those
 * @param areTests whether the checked files are tests, whose values say nothing of other code
 */
record Scope(
    Set<SourceFile> checked, Set<SourceFile> checkedElsewhere, Set<Path> sql, boolean areTests) {
  boolean has(Place place) {
    Path file = place.file().path();
    return checked.contains(place.file())
        || (sql.contains(file) && TestSets.holds(file) == areTests);
  }

  /** The place if it is checked; else the innermost of the calls to it that is. */
  Optional<Place> nearest(Place place, List<Site> calls) {
    Place nearest = place;
    for (int i = calls.size() - 1; i >= 0 && !has(nearest) && !areTests; i--) {
      nearest = calls.get(i).place();
    }
    return Optional.of(nearest).filter(this::has);
  }
}
