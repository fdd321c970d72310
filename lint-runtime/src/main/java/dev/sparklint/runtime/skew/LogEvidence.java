package dev.sparklint.runtime.skew;

import dev.sparklint.Coverage;
import dev.sparklint.Evidence;
import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.report.Summary;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Adds what event logs show to the check of one module. */
public final class LogEvidence implements Evidence {
  private final Survey survey;
  private final boolean onlyModule;
  private final List<String> notices = new ArrayList<>();

  /** A module among others gets only the shuffles that lie in its own sources. */
  public LogEvidence(Survey survey, boolean onlyModule) {
    this.survey = survey;
    this.onlyModule = onlyModule;
  }

  @Override
  public List<Finding> findings(List<SourceFile> sources, List<Outcome.Shuffle> shuffles) {
    List<Finding> all = MeasuredSkew.findings(survey, new Locator(sources, shuffles));
    List<Finding> own =
        all.stream().filter(found -> onlyModule || sources.contains(found.place().file())).toList();
    if (onlyModule || !sources.isEmpty()) {
      notices.addAll(survey.notices());
      if (own.size() < all.size()) {
        String others = Summary.count(all.size() - own.size(), "skewed shuffle");
        notices.add(
            "the event logs show " + others + " outside this module; 'spark-lint skew' lists all");
      }
    }
    return own;
  }

  @Override
  public Coverage coverage(boolean gating) {
    return Coverage.ofLogs(survey.stages(), notices, gating ? survey.damaged() : List.of());
  }
}
