package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.KeyShape;
import dev.sparklint.spark.keys.Shuffle;
import dev.sparklint.spark.plan.Groups;
import java.util.function.Consumer;

/** The sole key is a column whose name suggests few or uneven values. */
public final class SkewProneColumn implements Rule {
  @Override
  public String id() {
    return "skew-prone-column";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    Skew.each(
        facts,
        KeyShape.Input.class,
        (shuffle, key) -> {
          boolean configured =
              facts.module().hotColumns().contains(key.column())
                  || shuffle.columns().stream().anyMatch(facts.module().hotColumns()::contains);
          // A join on such a column nearly always has a small table on one side.
          boolean suspect =
              Groups.isCategory(key.column()) && shuffle.kind() != Shuffle.Kind.UNHINTED_JOIN;
          if (configured || suspect) {
            String why =
                configured
                    ? "which the settings name as hot"
                    : "whose name suggests few or uneven values";
            report.accept(
                Skew.draft(
                        this,
                        facts,
                        shuffle,
                        null,
                        "the only key of "
                            + shuffle.operator()
                            + " is "
                            + key.column()
                            + ", "
                            + why)
                    .level(configured ? Level.WARNING : Level.NOTE)
                    .fix(Skew.advice(shuffle)));
          }
        });
  }
}
