package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The sole key is a column whose name suggests few or uneven values. */
public final class SkewProneColumn implements Rule {
  private final Set<String> hotColumns;

  public SkewProneColumn(Set<String> hotColumns) {
    this.hotColumns =
        hotColumns.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
  }

  @Override
  public String id() {
    return "skew-prone-column";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    Skew.each(
        facts,
        KeyShape.Input.class,
        (shuffle, key) -> {
          boolean configured =
              hotColumns.contains(key.column())
                  || shuffle.columns().stream().anyMatch(hotColumns::contains);
          // A join on such a column nearly always has a small table on one side.
          boolean suspect = key.category() && shuffle.kind() != Shuffle.Kind.UNHINTED_JOIN;
          if (configured || suspect) {
            String why =
                configured
                    ? "which the settings name as hot"
                    : "whose name suggests few or uneven values";
            report.accept(
                Skew.draft(
                        this,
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
