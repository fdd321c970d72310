package dev.sparklint.maven;

import dev.sparklint.Result;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Location;
import dev.sparklint.report.Listing;
import dev.sparklint.report.Printable;
import dev.sparklint.report.Summary;
import dev.sparklint.report.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.logging.Log;

/**
 * A result as lines of Maven's log, in the form that IDEs link: nothing stands between the level
 * and the path.
 */
record Transcript(List<Line> lines, int violations) {
  record Line(Level level, String text) {}

  static Transcript of(Result result, boolean showUnknowns) {
    List<Line> lines = new ArrayList<>();
    Listing listing = Listing.of(result.diagnostics());
    listing.brief().forEach(found -> lines.add(headline(found)));
    for (Diagnostic found : listing.full()) {
      lines.add(headline(found));
      // IntelliJ would take the evidence for more errors if it had the finding's level.
      add(Level.NOTE, TextReport.details(found), lines);
    }
    if (showUnknowns) {
      add(Level.NOTE, new Summary(result, Path::toString).unknowns(), lines);
    }
    lines.addAll(summaryOf(result).lines());
    return new Transcript(lines, result.violations());
  }

  static Transcript summaryOf(Result result) {
    List<Line> lines = new ArrayList<>();
    Summary summary = new Summary(result, Path::toString);
    add(Level.WARNING, summary.warnings(), lines);
    add(Level.ERROR, summary.failures(), lines);
    lines.add(new Line(Level.NOTE, summary.totals()));
    return new Transcript(lines, result.violations());
  }

  void printTo(Log log) {
    // Modules of a parallel build must not mix their lines.
    synchronized (Transcript.class) {
      for (Line line : lines) {
        switch (line.level()) {
          case ERROR -> log.error(line.text());
          case WARNING -> log.warn(line.text());
          case NOTE -> log.info(line.text());
        }
      }
    }
  }

  private static void add(Level level, List<String> texts, List<Line> lines) {
    texts.forEach(text -> lines.add(new Line(level, text)));
  }

  private static Line headline(Diagnostic found) {
    Location at = found.location();
    return new Line(
        found.level(),
        Printable.of(at.file() + ":[" + at.line() + "," + at.column() + "] ")
            + TextReport.headline(found));
  }
}
