package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.KeyShape;
import dev.sparklint.spark.keys.Shuffle;
import java.util.Set;
import java.util.function.Consumer;

/** Nulls or misses are folded into one key. */
public final class HotDefaultKey implements Rule {
  /** A known share below this, or below twice a partition's fair share, is no hot key. */
  private static final double NEGLIGIBLE_SHARE = 0.05;

  @Override
  public String id() {
    return "hot-default-key";
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("constant-key", "low-cardinality-key");
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    Skew.each(
        facts,
        KeyShape.HotDefault.class,
        (shuffle, key) -> {
          double fair =
              shuffle.partitions() == null ? 0 : Math.min(0.5, 2.0 / shuffle.partitions());
          if (key.share() == null || key.share() >= Math.max(NEGLIGIBLE_SHARE, fair)) {
            report.accept(finding(facts, shuffle, key));
          }
        });
  }

  private Finding finding(Facts facts, Shuffle shuffle, KeyShape.HotDefault key) {
    String rows =
        key.share() == null
            ? "all rows that take the fallback"
            : "about " + Math.round(key.share() * 100) + "% of the rows";
    String value = Skew.spell(key.value(), "", facts, shuffle);
    return Skew.draft(
            this,
            facts,
            shuffle,
            key.why(),
            rows
                + " share "
                + (value.isEmpty()
                    ? "one key"
                    : key.value().string() == null ? "key " + value : value + " as their key")
                + " in "
                + shuffle.operator()
                + ", and land on one task")
        .fix(
            shuffle.kind() == Shuffle.Kind.WINDOW || shuffle.kind() == Shuffle.Kind.GROUP
                ? "if those rows need no grouping, set them aside and union them back; if they do, use an aggregate that combines first"
                : "handle those rows apart and union them back, or give them a fallback computed from the row, such as its id");
  }
}
