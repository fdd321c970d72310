package dev.sparklint.spark.lineage;

import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Literal;
import org.jspecify.annotations.Nullable;

/** How one lazy function comes to run. */
public final class Usage {
  /** Two runs on one path through the driver. */
  public record Repeat(Action first, Action second) {
    /** Reads on from "runs", with places given relative to the finding's file. */
    public String describe(SourceFile here) {
      String firstRun = first.name() + " at " + where(first, here);
      if (first.site().place().equals(second.site().place())
          && first.name().equals(second.name())) {
        return "again each time " + firstRun + " is reached";
      }
      return "twice: " + firstRun + " and " + second.name() + " at " + where(second, here);
    }

    private static String where(Action action, SourceFile here) {
      Place place = action.site().place();
      return place.file() == here ? "line " + place.line() : place.toString();
    }
  }

  final Cell ranBy = new Cell(Execution.NONE);
  @Nullable Repeat repeat;
  boolean countsTwice;
  int resetsAtLastRun;
  boolean persisted;
  boolean markedNondeterministic;
  boolean usedUnmarked;

  Usage() {
    ranBy.initialize(Literal.NULL);
  }

  public @Nullable Repeat repeat() {
    return repeat;
  }

  /** Whether it runs again without an accumulator being reset in between. */
  public boolean countsTwice() {
    return countsTwice;
  }

  /** Whether its result, or one computed from it, is cached. */
  public boolean isPersisted() {
    return persisted;
  }

  /** For a UDF, whether Spark is told that it is not deterministic wherever it is used. */
  public boolean isMarkedNondeterministic() {
    return markedNondeterministic && !usedUnmarked;
  }
}
