package dev.sparklint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparklint.Result;
import dev.sparklint.input.AtomicFile;
import dev.sparklint.input.Folders;
import dev.sparklint.input.InputException;
import dev.sparklint.report.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Writes a module's reports to its {@code target/spark-lint}. Those of the project that Maven was
 * started in hold every module checked so far, and name those that are not, wherever the build
 * stops.
 */
final class Reports {
  private final MavenProject project;
  private final MavenProject top;
  private final List<Format> formats;
  private final Path root;

  Reports(MavenSession session, MavenProject project, List<Format> formats) {
    this.project = project;
    this.formats = formats;
    top = Siblings.topOf(session);
    Path topFolder = top.getBasedir().toPath();
    root = Folders.repositoryOf(topFolder).orElse(topFolder);
  }

  /** What the paths in the reports are relative to. */
  Path root() {
    return root;
  }

  static Path folderOf(MavenProject module) {
    return Path.of(module.getBuild().getDirectory(), "spark-lint");
  }

  /** A run that breaks off must not leave an earlier run's report to be taken for its own. */
  void removeStale(Reactor<?> reactor) {
    reactor.ifFirst(() -> remove(top));
    if (!isTop()) {
      remove(project);
    }
  }

  void writeOwn(Result result) {
    if (!isTop() && (result.coverage().files() > 0 || !result.complete())) {
      write(result, project, project.getGroupId() + ":" + project.getArtifactId());
    }
  }

  void writeTop(Result all) {
    if (all.coverage().files() > 0 || !all.complete() || !all.coverage().unread().isEmpty()) {
      write(all, top, null);
    }
  }

  private void write(Result result, MavenProject owner, @Nullable String module) {
    for (Format format : formats) {
      AtomicFile.write(
          folderOf(owner).resolve(format.fileName()),
          format.write(result, root, module).getBytes(UTF_8));
    }
  }

  private boolean isTop() {
    return project.getId().equals(top.getId());
  }

  private static void remove(MavenProject owner) {
    for (Format format : Format.values()) {
      Path report = folderOf(owner).resolve(format.fileName());
      try {
        Files.deleteIfExists(report);
      } catch (IOException e) {
        throw new InputException("remove", report, e);
      }
    }
  }
}
