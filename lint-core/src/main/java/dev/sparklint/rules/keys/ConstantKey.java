package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.KeyShape;
import dev.sparklint.spark.keys.Shuffle;
import java.util.function.Consumer;

/** Every row has the same key. */
public final class ConstantKey implements Rule {
  @Override
  public String id() {
    return "constant-key";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    Skew.each(
        facts,
        KeyShape.Constant.class,
        (shuffle, key) -> report.accept(finding(facts, shuffle, key)));
  }

  private Finding finding(Facts facts, Shuffle shuffle, KeyShape.Constant key) {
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
            facts,
            shuffle,
            key.why(),
            cause
                + Skew.spell(key.value(), "one value", facts, shuffle)
                + ", so one task gets every row"
                + others)
        .level(shuffle.kind() == Shuffle.Kind.UNHINTED_JOIN ? Level.WARNING : Level.ERROR)
        .fix(Skew.advice(shuffle));
  }
}
