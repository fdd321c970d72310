package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;

/** Every row has the same key. */
public final class ConstantKey implements Rule {
  @Override
  public String id() {
    return "constant-key";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    Skew.each(
        facts, KeyShape.Constant.class, (shuffle, key) -> report.accept(finding(shuffle, key)));
  }

  private Draft finding(Shuffle shuffle, KeyShape.Constant key) {
    String cause =
        shuffle.kind() == Shuffle.Kind.PARTITIONER
            ? "the partitioner always returns "
            : "the key of " + shuffle.operator() + " is always ";
    String others =
        shuffle.partitions() == null
            ? ""
            : " and " + (shuffle.partitions() - 1) + " partitions stay empty";
    return Skew.draft(
            this,
            shuffle,
            key.why(),
            shown ->
                cause
                    + (key.value().isKnown()
                        ? Skew.spell(shuffle, key.value().beside(shown))
                        : "one value")
                    + ", so one task gets every row"
                    + others)
        .level(shuffle.kind() == Shuffle.Kind.UNHINTED_JOIN ? Level.WARNING : Level.ERROR)
        .fix(Skew.advice(shuffle));
  }
}
