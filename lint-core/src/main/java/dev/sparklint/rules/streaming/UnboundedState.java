package dev.sparklint.rules.streaming;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Streams;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A stream's operator keeps state that nothing evicts. */
public final class UnboundedState implements Rule {
  @Override
  public String id() {
    return "unbounded-state";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Streams.State state : facts.streams().states()) {
      report.accept(
          new Draft(
                  this,
                  Objects.requireNonNull(state.operator().place()),
                  state.site(),
                  message(state))
              .inSqlOf(state.site())
              .level(Level.WARNING)
              .subject(state.operator().text())
              .through(List.of(state.operator()))
              .consequence(
                  "its state grows for as long as the stream runs, until batches crawl or executors run out of memory; a short test does not show it")
              .fix(
                  switch (state.keeper()) {
                    case DEDUPLICATION ->
                        "set withWatermark(), and call dropDuplicatesWithinWatermark() or add the watermark's column to the keys";
                    case TIME_WINDOW ->
                        "set withWatermark() on the window's time column before it, and write in append or update mode";
                    case JOIN ->
                        "set withWatermark() on both sides, and bound one side's time by the other's in the condition";
                  }));
    }
  }

  private static String message(Streams.State state) {
    String lack =
        state.watermarked() ? " does not use the watermark's column" : " has no watermark";
    return "this "
        + state.operator().text()
        + switch (state.keeper()) {
          case DEDUPLICATION -> " on a stream" + lack + ", so it keeps every key";
          case TIME_WINDOW -> " by a time window" + lack + ", so it keeps every window";
          case JOIN -> " of two streams" + lack + ", so it keeps every row of both";
        };
  }
}
