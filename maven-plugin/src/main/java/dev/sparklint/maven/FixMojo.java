package dev.sparklint.maven;

import dev.sparklint.Request;
import dev.sparklint.fixing.Fixer;
import dev.sparklint.report.Printable;
import dev.sparklint.report.Summary;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Applies the quick fixes and prints the findings that remain, which do not fail the build. */
@Mojo(name = "fix", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class FixMojo extends SparkLintMojo {
  @Override
  void run(Request request) throws MojoExecutionException {
    save(request);
    Fixer fixer = Fixer.plan(request, host());
    fixer.save();
    Transcript.of(fixer.after(), false).printTo(getLog());
    fixer.files().forEach(file -> getLog().info(Printable.of("Changed " + file.path())));
    if (fixer.before().coverage().files() > 0) {
      getLog().info("Fixed " + Summary.count(fixer.fixed(), "finding") + ".");
    }
    requireComplete(fixer.after());
  }
}
