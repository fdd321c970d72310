package dev.sparklint.maven;

import dev.sparklint.Stored;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/** The way of one goal through the modules of a build, and what it has left at each. */
final class Reactor<T extends Record> {
  private static final Set<String> PUBLISHING_PHASES = Set.of("install", "deploy", "site-deploy");

  private final MavenSession session;
  private final MojoExecution execution;
  private final Class<T> type;

  /** As bytes, because modules may load this plugin through different class loaders. */
  private final Map<String, byte[]> visits;

  @SuppressWarnings("unchecked") // Only this constructor stores anything under the key.
  Reactor(MavenSession session, MojoExecution execution, Class<T> type) {
    this.session = session;
    this.execution = execution;
    this.type = type;
    SessionData data = session.getRepositorySession().getData();
    Object key = List.of(type.getName(), isFromCommandLine() ? execution.getGoal() : "");
    data.set(key, null, new TreeMap<String, byte[]>());
    visits = (Map<String, byte[]>) data.get(key);
  }

  /** Notes what a module gave, and does the step while no other module can. */
  <R> R visit(MavenProject module, T outcome, Supplier<R> step) {
    synchronized (visits) {
      visits.put(module.getId(), Stored.write(outcome));
      return step.get();
    }
  }

  void ifFirst(Runnable step) {
    synchronized (visits) {
      if (visits.isEmpty()) {
        step.run();
      }
    }
  }

  List<T> outcomes() {
    List<T> outcomes = new ArrayList<>();
    try {
      for (byte[] stored : visits.values()) {
        outcomes.add(Stored.read(stored, type));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return outcomes;
  }

  /** The modules that the goal has yet to visit. */
  List<MavenProject> ahead() {
    return session.getProjects().stream()
        .filter(module -> !visits.containsKey(module.getId()))
        .filter(module -> isFromCommandLine() || bindsGoal(module))
        .toList();
  }

  /** Whether it was called on several modules, and nothing after it needs its work. */
  boolean endsTheBuild() {
    return mayWait() && laterTasks().isEmpty();
  }

  /** Whether a verdict can wait for the last module, with none published in the meantime. */
  boolean mayFailLate() {
    // A goal of another plugin may do anything.
    return mayWait()
        && laterTasks().stream()
            .noneMatch(
                task -> PUBLISHING_PHASES.contains(task) || (task.contains(":") && !isOurs(task)));
  }

  private boolean mayWait() {
    return isFromCommandLine() && session.getProjects().size() > 1;
  }

  private List<String> laterTasks() {
    return session.getGoals().stream()
        .dropWhile(task -> !(isOurs(task) && task.matches(".*:" + execution.getGoal() + "(@.*)?")))
        .skip(1)
        .toList();
  }

  private static boolean isOurs(String task) {
    return task.contains("spark-lint");
  }

  private boolean isFromCommandLine() {
    return execution.getSource() == MojoExecution.Source.CLI;
  }

  private boolean bindsGoal(MavenProject module) {
    return PluginSettings.ofGoal(module, execution.getPlugin().getKey(), execution.getGoal())
        .findAny()
        .isPresent();
  }
}
