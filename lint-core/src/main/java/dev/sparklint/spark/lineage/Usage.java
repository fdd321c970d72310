package dev.sparklint.spark.lineage;

import dev.sparklint.facts.Passes;
import dev.sparklint.facts.Task;
import java.util.ArrayList;
import java.util.List;

/** How one lazy function has come to run so far. */
public final class Usage {
  Passes passes = Passes.NONE;
  boolean countsTwice;
  boolean persisted;
  boolean mayHaveRun;
  boolean inLastStage;
  final List<Task.Read> reads = new ArrayList<>();
  boolean usedOnLocalRows;
  boolean usedInTasks;

  boolean markedNondeterministic;
  boolean usedUnmarked;

  Usage() {}

  public void markPersisted() {
    persisted = true;
  }

  public void markMayHaveRun() {
    mayHaveRun = true;
  }

  /** {@code withoutReset} if it runs again with no accumulator reset in between. */
  public void ran(Passes over, boolean withoutReset) {
    boolean more =
        over.repeats() == passes.repeats() ? over.count() >= passes.count() : over.repeats();
    passes = more ? over : passes;
    countsTwice |= withoutReset && over.repeats();
  }

  public boolean isOnLocalRows() {
    return usedOnLocalRows;
  }

  public Task.Runs runs() {
    return new Task.Runs(
        passes,
        countsTwice,
        persisted,
        mayHaveRun,
        inLastStage,
        List.copyOf(reads),
        usedOnLocalRows,
        usedInTasks);
  }

  /** For a UDF, whether Spark is told that it is not deterministic wherever it is used. */
  public boolean isMarkedNondeterministic() {
    return markedNondeterministic && !usedUnmarked;
  }
}
