package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A key has too few values for the partitions. */
public final class LowCardinalityKey implements Rule {
  /** Where the partition count is not visible, this few values are too few for any cluster. */
  private static final int FEW_FOR_ANY_COUNT = 12;

  @Override
  public String id() {
    return "low-cardinality-key";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("constant-key");
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    Skew.each(
        facts,
        KeyShape.Few.class,
        (shuffle, key) -> {
          String outcome = outcome(shuffle, key);
          if (outcome != null) {
            report.accept(
                Skew.draft(
                        this,
                        shuffle,
                        key.why(),
                        shuffle.operator() + " spreads " + key.count() + " values " + outcome)
                    .fix(Skew.advice(shuffle)));
          }
        });
  }

  private static @Nullable String outcome(Shuffle shuffle, KeyShape.Few key) {
    Integer partitions = shuffle.partitions();
    if (partitions == null) {
      return key.count() > FEW_FOR_ANY_COUNT
          ? null
          : "over its partitions: at most " + key.count() + " get any rows";
    }
    boolean evenly =
        shuffle.kind() == Shuffle.Kind.RANGE || (shuffle.api() == Shuffle.Api.RDD && key.dense());
    // Collisions alone are no case against a count that the code does not even ask for.
    if (key.count() >= ((evenly || shuffle.grounds().count() == null) ? 1L : 2L) * partitions) {
      return null;
    }
    String into = "into " + partitions + " partitions: ";
    if (key.count() < partitions) {
      return into + "at least " + (partitions - key.count()) + " stay empty";
    } else if (shuffle.api() == Shuffle.Api.RDD || key.values().isEmpty()) {
      return into + "their hashes collide, so expect some to stay empty and others to get several";
    }
    int empty = partitions - Placement.partitionsUsed(key.values(), partitions);
    return empty == 0 ? null : into + "their hashes collide, and " + empty + " stay empty";
  }
}
