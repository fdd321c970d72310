package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Location;
import dev.sparklint.report.Printable;
import dev.sparklint.report.TextReport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The outcome of both runs.
 *
 * @param runs a sentence on how each ended
 * @param others how many findings are of other jobs
 * @param unpredicted failures that no finding explains
 * @param started whether the job got as far as a Spark context in either
 */
public record Confirmation(
    List<String> runs,
    List<Verdict> verdicts,
    int others,
    List<String> unpredicted,
    boolean started) {

  /** The report for a terminal. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(runs);
    for (Verdict verdict : verdicts) {
      Location at = verdict.finding().location();
      lines.add(
          "%s:[%s,%s] %s: %s"
              .formatted(
                  at.file(),
                  at.line(),
                  at.column(),
                  verdict.status(),
                  TextReport.headline(verdict.finding())));
      verdict.evidence().forEach(line -> lines.add("    " + line));
    }
    if (!unpredicted.isEmpty()) {
      lines.add("Failures that no rule predicted:");
      unpredicted.forEach(line -> lines.add("    " + line));
    }
    lines.add(
        Stream.of(Verdict.Status.values())
            .map(
                status ->
                    verdicts.stream().filter(one -> one.status() == status).count() + " " + status)
            .collect(
                Collectors.joining(
                    ", ",
                    "Findings: ",
                    others == 0 ? "." : "; " + others + " more in code of other jobs.")));
    return lines.stream().map(Printable::of).toList();
  }
}
