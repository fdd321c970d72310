package dev.sparklint.spark.passes;

import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Work that runs more than once, and the piece whose cache would end that.
 *
 * @param last the latest of the passes, which finds all that the earlier ones have stored
 */
record Repeat(
    Piece holder, Stage.Work work, Passes passes, History.Moment first, Computation last) {
  /** Of several along one lineage, those whose cache is still needed once the others are there. */
  static List<Repeat> fewestOf(List<Repeat> all) {
    Set<Piece> frequent =
        all.stream().filter(Repeat::isFrequent).map(Repeat::holder).collect(Collectors.toSet());
    List<Repeat> own =
        all.stream()
            .filter(
                each ->
                    !each.isCostly(any -> true)
                        || each.isCostly(piece -> !frequent.contains(piece)))
            .toList();
    List<Repeat> covering = own.stream().filter(Repeat::isFrequent).toList();
    return own.stream().filter(each -> !each.isCoveredBy(covering)).toList();
  }

  /** Whether anything costs up to the holder, among the pieces that pass the test. */
  boolean isCostly(Predicate<Piece> counted) {
    return last.isCostly(last.below(holder, counted));
  }

  private boolean isFrequent() {
    return passes.areMany() && isCostly(any -> true);
  }

  private boolean isCoveredBy(List<Repeat> others) {
    List<Pass> left = new ArrayList<>(passes.all());
    int caches = 0;
    for (Repeat later : others) {
      Set<List<Place>> served =
          later.passes.all().stream()
              .map(pass -> pass.action().site().places())
              .collect(Collectors.toSet());
      if (later.holder != holder
          && later.last.below(later.holder, any -> true).contains(holder)
          && left.removeIf(pass -> served.contains(pass.action().site().places()))) {
        caches++;
      }
    }
    Passes rest = new Passes(left);
    return caches > 0 && !rest.areMany() && rest.count() + caches <= 2;
  }
}
