package dev.sparklint.rules.results;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Results;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A result that changes with how the data is cut into partitions, or with the order in which they
 * arrive.
 */
public final class PartitionDependentResult implements Rule {
  @Override
  public String id() {
    return "partition-dependent-result";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Results.Merge merge : facts.results().merges()) {
      report.accept(
          new Draft(this, merge.function(), merge.operator().site(), message(merge))
              .subject(merge.operator().name())
              .through(List.of(new Step(merge.operator().name(), merge.operator().site().place())))
              .consequence(
                  "Spark merges the results of partitions too, so the outcome changes with their number; nothing throws, and a test with one partition may pass")
              .fix(
                  switch (merge.flaw()) {
                    case HALVES -> "carry a sum and a count, and divide at the end";
                    case COUNTS -> "map each record to 1 and add both arguments";
                    case WEIGHS -> "use a merge that is associative and commutative, such as a sum";
                    case DROPS_A_BUFFER -> "combine both buffers";
                    case ZERO_NOT_NEUTRAL -> "start from 0, and add the value to the result once";
                  }));
    }
    for (Results.LostOrder lost : facts.results().lostOrders()) {
      report.accept(
          new Draft(
                  this,
                  Objects.requireNonNull(lost.grouping().place()),
                  lost.site(),
                  shown ->
                      "this "
                          + lost.grouping().text()
                          + " relies on the order of "
                          + lost.sort().text()
                          + Reruns.at(lost.sort().place(), shown)
                          + ", which its shuffle does not keep")
              .inSqlOf(lost.site())
              .level(Level.WARNING)
              .subject(lost.grouping().text())
              .through(List.of(lost.sort(), lost.grouping()))
              .consequence(
                  "a group's rows come in the order in which their blocks arrive; local mode mostly keeps the order and hides this")
              .fix(
                  "use min_by() or max_by(), sort_array() on a collected struct, or row_number() over a window"));
    }
  }

  private static String message(Results.Merge merge) {
    String function = "the merge function of " + merge.operator().name();
    return switch (merge.flaw()) {
      case HALVES -> function + " halves a sum, which is no mean of more than two values";
      case COUNTS ->
          function
              + " adds a constant to one argument and ignores the other, which may be a partial count";
      case WEIGHS -> function + " weighs its arguments so that their order and grouping matter";
      case DROPS_A_BUFFER -> function + " returns one buffer and drops the other";
      case ZERO_NOT_NEUTRAL ->
          "the zero value of "
              + merge.operator().name()
              + " is not neutral in a sum, and is added once for each partition";
    };
  }
}
