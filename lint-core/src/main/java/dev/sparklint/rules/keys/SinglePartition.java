package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.function.Consumer;

/** All rows are put in one partition, and then worked on. */
public final class SinglePartition implements Rule {
  @Override
  public String id() {
    return "single-partition";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Shuffle shuffle : facts.shuffles()) {
      boolean window = shuffle.kind() == Shuffle.Kind.WHOLE_WINDOW;
      if (window || shuffle.kind() == Shuffle.Kind.SINGLE) {
        report.accept(
            (window ? ofWindow(shuffle) : ofRequest(shuffle))
                .consequence(
                    "one core does the stage while the cluster idles, and it may run out of memory; neither more executors nor AQE help; small local data hides this"));
      }
    }
  }

  private Draft ofWindow(Shuffle shuffle) {
    return Skew.draft(
            this,
            shuffle,
            null,
            "this window has no "
                + (shuffle.isInSql() ? "PARTITION BY" : "partitionBy")
                + ", so one task sorts and scans every row")
        .fix(
            "partition the window by a business key; for row ids use monotonically_increasing_id() or zipWithIndex()");
  }

  private Draft ofRequest(Shuffle shuffle) {
    Step pulled = shuffle.grounds().pulled();
    if (pulled == null) {
      return Skew.draft(
              this,
              shuffle,
              null,
              "after " + shuffle.operator() + " one task does all the work that follows")
          .fix("do the work first, and use repartition(1) only just before the write");
    }
    return Skew.draft(
            this,
            shuffle,
            null,
            shuffle.operator()
                + " is no shuffle, so its one task also runs "
                + pulled.text()
                + " that comes before it")
        .fix("use repartition(1), which leaves the work before it spread over the cluster");
  }
}
