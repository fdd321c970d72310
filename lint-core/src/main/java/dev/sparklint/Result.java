package dev.sparklint;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Level;
import java.util.Collection;
import java.util.List;

/**
 * What a check found.
 *
 * @param diagnostics in {@link Diagnostic#ORDER}; those of event logs alone stay ranked by their
 *     cost
 * @param violations how many of them are at or above the level that fails the run
 */
public record Result(
    List<Diagnostic> diagnostics, int violations, Hidden hidden, Coverage coverage) {
  /**
   * Counts of the findings that are not shown.
   *
   * @param stale entries of the baseline that no longer match a finding
   * @param elsewhere findings outside the paths that the user asked about
   */
  public record Hidden(int suppressed, int baselined, int stale, int elsewhere) {
    public static final Hidden NONE = new Hidden(0, 0, 0, 0);

    Hidden plus(Hidden other) {
      return new Hidden(
          suppressed + other.suppressed,
          baselined + other.baselined,
          stale + other.stale,
          elsewhere + other.elsewhere);
    }
  }

  public Result {
    boolean ranked = coverage.files() == 0 && coverage.stages() != Coverage.NO_LOGS;
    diagnostics = ranked ? diagnostics : diagnostics.stream().sorted(Diagnostic.ORDER).toList();
  }

  /** The result of several modules as one. */
  public static Result sum(Collection<Result> results) {
    return new Result(
        results.stream().flatMap(result -> result.diagnostics().stream()).toList(),
        results.stream().mapToInt(Result::violations).sum(),
        results.stream().map(Result::hidden).reduce(Hidden.NONE, Hidden::plus),
        results.stream().map(Result::coverage).reduce(Coverage.NONE, Coverage::plus));
  }

  /** False if a file could not be analysed, which fails the run whatever was found. */
  public boolean complete() {
    return coverage.unanalysed().isEmpty();
  }

  public Result with(Coverage more) {
    return new Result(diagnostics, violations, hidden, coverage.plus(more));
  }

  public int count(Level level) {
    return (int) diagnostics.stream().filter(found -> found.level() == level).count();
  }
}
