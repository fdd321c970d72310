package dev.sparklint;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.source.SourceFile;
import java.util.List;

/** Findings from real runs. Settings, suppressions and the baseline treat them like any other. */
public interface Evidence {
  /** The rule that can report nothing without evidence. */
  String RULE = "measured-skew";

  /**
   * Called once, after the analysis. Gives the findings in the code too, with what it knows of
   * them.
   */
  List<Finding> findings(
      List<Finding> inCode, List<SourceFile> sources, List<Outcome.Shuffle> shuffles);

  /**
   * How much was read, and what narrowed the view. Called after {@link #findings}.
   *
   * @param gating whether a finding of {@link #RULE} would fail the run
   */
  default Coverage coverage(boolean gating) {
    return Coverage.NONE;
  }
}
