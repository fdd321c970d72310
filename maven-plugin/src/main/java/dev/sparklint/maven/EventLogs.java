package dev.sparklint.maven;

import dev.sparklint.Evidence;
import dev.sparklint.runtime.skew.LogEvidence;
import dev.sparklint.runtime.skew.Survey;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** Reads event logs once for all the modules of a build. */
final class EventLogs {
  private EventLogs() {}

  static synchronized Evidence evidence(MavenSession session, List<String> names) {
    // Not from each module's folder: one property names the same logs for all of them.
    Path top = Siblings.topOf(session).getBasedir().toPath();
    List<Path> logs = names.stream().map(name -> top.resolve(name.strip()).normalize()).toList();
    SessionData shared = session.getRepositorySession().getData();
    Object key = List.of(Survey.class, logs);
    if (shared.get(key) == null) {
      shared.set(key, Survey.of(logs));
    }
    return new LogEvidence((Survey) shared.get(key), session.getProjects().size() == 1);
  }
}
