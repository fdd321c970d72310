package dev.sparklint.maven;

import dev.sparklint.Request;
import dev.sparklint.SparkLint;
import dev.sparklint.SparkLint.Recording;
import dev.sparklint.report.Summary;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Records today's findings in spark-lint-baseline.json, so that only new ones are reported. */
@Mojo(name = "baseline", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class BaselineMojo extends SparkLintMojo {
  @Override
  void run(Request request) throws MojoExecutionException {
    save(request);
    Path started = Siblings.topOf(session).getBasedir().toPath();
    // A check looks upwards for the baseline, so a module beside the top gets its own.
    Path top = request.directory().startsWith(started) ? started : request.directory();
    Recording recording = SparkLint.recordBaseline(request, host(), top);
    Transcript.summaryOf(recording.result()).printTo(getLog());
    requireComplete(recording.result());
    if (recording.written()) {
      getLog().info(Summary.recorded(recording, Path::toString));
    }
  }
}
