package dev.sparklint.facts;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passes over one piece of lineage, on the path through the driver that has the most. */
public record Passes(List<Pass> all) {
  public static final Passes NONE = new Passes(List.of());

  /** Those that compute every row. */
  public Passes inFull() {
    return new Passes(all.stream().filter(pass -> pass.extent() == Pass.Extent.ALL).toList());
  }

  /** The most that one of them implies. Those under other conditions may never meet it. */
  public Passes together() {
    return all.stream()
        .map(Pass::conditions)
        .distinct()
        .map(
            holding ->
                new Passes(
                    all.stream().filter(pass -> holding.containsAll(pass.conditions())).toList()))
        .max(
            Comparator.comparing(Passes::areMany)
                .thenComparing(Passes::repeats)
                .thenComparingInt(Passes::count))
        .orElse(this);
  }

  /** Without the further rounds of loops of unknown length. */
  public int count() {
    return (int) Math.min(Integer.MAX_VALUE, all.stream().mapToLong(Pass::times).sum());
  }

  /** The first one that a loop of unknown length repeats. */
  public @Nullable Pass looped() {
    return all.stream().filter(pass -> pass.loop() != null).findFirst().orElse(null);
  }

  /** Three times or more, or in each round of a loop. */
  public boolean areMany() {
    return count() > 2 || all.stream().anyMatch(pass -> pass.loop() != null && pass.everyRound());
  }

  /** Whether some row is computed more than once. */
  public boolean repeats() {
    Passes overlapping =
        new Passes(all.stream().filter(pass -> pass.extent() != Pass.Extent.SOME).toList());
    return overlapping.count() > 1
        || overlapping.looped() != null
        || (all.size() > 1 && inFull().count() > 0);
  }
}
