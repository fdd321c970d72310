package dev.sparklint.rules.cluster;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.LocalResource;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.List;
import java.util.function.Consumer;

/** A task opens a path or an address that exists only where the driver runs. */
public final class DriverLocalResource implements Rule {
  @Override
  public String id() {
    return "driver-local-resource";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.job().isTest() ? List.<Task>of() : facts.tasks()) {
      for (Effect open : task.effects(Effect.Kind.LOCAL_RESOURCE)) {
        // Added files are copied to each executor's working directory, where a bare name finds
        // them.
        if (open.target() instanceof LocalResource resource
            && !(facts.job().addsFiles() && isBareName(resource))) {
          report.accept(finding(task, open, resource));
        }
      }
    }
  }

  private static boolean isBareName(LocalResource resource) {
    return resource.kind() == LocalResource.Kind.RELATIVE_PATH
        && resource.name().text().matches("[^/\\\\]*");
  }

  private Draft finding(Task task, Effect open, LocalResource resource) {
    String subject = describe(resource, '"' + resource.name().withDots() + '"');
    return Draft.of(
            this,
            task,
            open,
            shown ->
                "a task opens "
                    + describe(resource, resource.name().beside(shown, ""))
                    + ", which means something else on each executor")
        .level(Level.WARNING)
        .subject(subject)
        .oncePer(task.site(), task.position(), subject)
        .consequence(
            "executors run on other machines and in their own working directories; local mode hides this")
        .fix(
            resource.kind() == LocalResource.Kind.LOOPBACK
                ? "pass in a host name that every executor can reach"
                : "ship the file with addFile() and open SparkFiles.get(name), or use shared storage");
  }

  private static String describe(LocalResource resource, String path) {
    return switch (resource.kind()) {
      case LOOPBACK -> "the loopback address " + resource.name().text();
      case FILE_URI -> "the local path " + path;
      case RELATIVE_PATH -> "the relative path " + path;
      case COMPUTED_PATH -> "a relative path from " + resource.name().text();
    };
  }
}
