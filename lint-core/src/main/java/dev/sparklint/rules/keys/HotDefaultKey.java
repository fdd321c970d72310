package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.KeyValue;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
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
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("constant-key", "low-cardinality-key");
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    Skew.each(
        facts,
        KeyShape.HotDefault.class,
        (shuffle, key) -> {
          double fair =
              shuffle.partitions() == null ? 0 : Math.min(0.5, 2.0 / shuffle.partitions());
          if (key.share() == null || key.share() >= Math.max(NEGLIGIBLE_SHARE, fair)) {
            report.accept(finding(shuffle, key));
          }
        });
  }

  private Draft finding(Shuffle shuffle, KeyShape.HotDefault key) {
    String rows =
        key.share() == null
            ? (key.isNull()
                ? "all rows without a value or a match"
                : "all rows that take the fallback")
            : "about " + Math.round(key.share() * 100) + "% of the rows";
    KeyValue value = key.value();
    return Skew.draft(
            this,
            shuffle,
            key.why(),
            shown ->
                rows
                    + " share "
                    + (!value.isKnown()
                        ? "one key"
                        : value.string() == null
                            ? "key " + Skew.spell(shuffle, value.plain())
                            : value.beside(shown) + " as their key")
                    + " in "
                    + shuffle.operator()
                    + ", and land on one task")
        // A chain of look-ups on one outer join's columns has one cause.
        .oncePer(
            shuffle.site(),
            key.isNull() && shuffle.kind() == Shuffle.Kind.UNHINTED_JOIN ? key.why() : shuffle)
        .fix(
            shuffle.kind() == Shuffle.Kind.WINDOW || shuffle.kind() == Shuffle.Kind.GROUP
                ? "if those rows need no grouping, set them aside and union them back; if they do, use an aggregate that combines first"
                : "handle those rows apart and union them back, or give them a fallback computed from the row, such as its id");
  }
}
