package dev.sparklint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparklint.Result;
import dev.sparklint.Stored;
import dev.sparklint.input.AtomicFile;
import dev.sparklint.input.Folders;
import dev.sparklint.input.InputException;
import dev.sparklint.report.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * Writes a module's reports to its {@code target/spark-lint}. Those of the project that Maven was
 * started in hold every module checked so far, so they are whole wherever the build stops.
 */
final class Reports {
  private final MavenProject project;
  private final MavenProject top;
  private final List<Format> formats;
  private final Path root;

  /** As bytes, because modules may load this plugin through different class loaders. */
  private final Map<String, byte[]> reactor;

  Reports(MavenSession session, MavenProject project, List<Format> formats) {
    this.project = project;
    this.formats = formats;
    top = topOf(session);
    Path topFolder = top.getBasedir().toPath();
    root = Folders.repositoryOf(topFolder).orElse(topFolder);
    reactor = sharedResults(session.getRepositorySession().getData());
  }

  /** The project that Maven was started in, even if {@code -pl} leaves it out. */
  static MavenProject topOf(MavenSession session) {
    return session.getAllProjects().stream()
        .filter(MavenProject::isExecutionRoot)
        .findFirst()
        .orElseGet(session::getTopLevelProject);
  }

  /** What the paths in the reports are relative to. */
  Path root() {
    return root;
  }

  static Path folderOf(MavenProject module) {
    return Path.of(module.getBuild().getDirectory(), "spark-lint");
  }

  /** A run that breaks off must not leave an earlier run's report to be taken for its own. */
  void removeStale() {
    synchronized (reactor) {
      if (reactor.isEmpty()) {
        remove(top);
      }
      if (!isTop()) {
        remove(project);
      }
    }
  }

  void write(Result result) {
    boolean checked = result.coverage().files() > 0 || !result.complete();
    if (checked && !isTop()) {
      write(result, project, project.getGroupId() + ":" + project.getArtifactId());
    }
    synchronized (reactor) {
      if (checked || !result.coverage().unread().isEmpty()) {
        reactor.put(project.getId(), Stored.write(result));
      } else if (!isTop() || reactor.isEmpty()) {
        return;
      }
      write(reactorResult(), top, null);
    }
  }

  private void write(Result result, MavenProject owner, @Nullable String module) {
    for (Format format : formats) {
      AtomicFile.write(
          folderOf(owner).resolve(format.fileName()),
          format.write(result, root, module).getBytes(UTF_8));
    }
  }

  private Result reactorResult() {
    List<Result> results = new ArrayList<>();
    try {
      for (byte[] stored : reactor.values()) {
        results.add(Stored.read(stored, Result.class));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Result.sum(results);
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

  @SuppressWarnings("unchecked") // Only this method stores anything under the key.
  private static Map<String, byte[]> sharedResults(SessionData data) {
    String key = Reports.class.getName();
    data.set(key, null, new TreeMap<String, byte[]>());
    return (Map<String, byte[]>) data.get(key);
  }
}
