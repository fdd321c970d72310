package dev.sparklint.maven;

import dev.sparklint.Request;
import dev.sparklint.Result;
import dev.sparklint.engine.Outcome.Unanalysed;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Location;
import dev.sparklint.input.SourceFinder;
import dev.sparklint.report.Printable;
import dev.sparklint.report.Sentences;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sonatype.plexus.build.incremental.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/** Shows findings as Eclipse's problem markers, through m2e's build context. */
final class Markers {
  private final BuildContext context;

  Markers(BuildContext context) {
    this.context = context;
  }

  /** Outside an IDE, the context would only log each finding a second time. */
  boolean inIde() {
    return !(context instanceof DefaultBuildContext);
  }

  /** False when an IDE builds because of a file that is not among the sources or resources. */
  boolean needed(Request request) {
    return !context.isIncremental()
        || Stream.concat(roots(request), request.resources().stream())
            .map(Path::toFile)
            .anyMatch(context::hasDelta);
  }

  void show(Request request, Result result) {
    SourceFinder finder = new SourceFinder(file -> false);
    Stream.concat(
            roots(request).flatMap(root -> finder.find(root).stream()),
            SourceFinder.ofSql(folder -> false).find(request.directory()).stream())
        .forEach(file -> context.removeMessages(file.toFile()));
    for (Diagnostic found : result.diagnostics()) {
      Location at = found.location();
      add(
          at.file(),
          at.line(),
          at.column(),
          Sentences.of(found) + " [" + found.rule() + "]",
          found.level());
    }
    for (Unanalysed failed : result.coverage().unanalysed()) {
      add(failed.file(), 1, 1, Sentences.of(failed), Level.WARNING);
    }
  }

  private void add(Path file, int line, int column, String text, Level level) {
    int severity =
        level == Level.ERROR ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING;
    context.addMessage(file.toFile(), line, column, Printable.of(text), severity, null);
  }

  private static Stream<Path> roots(Request request) {
    return Stream.concat(request.sources().stream(), request.testSources().stream());
  }
}
