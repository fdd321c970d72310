package dev.sparklint.rules.cluster;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.LocalResource;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** A task opens a path or an address that exists only where the driver runs. */
public final class DriverLocalResource implements Rule {
  private static final Summaries.Query OPENS = Summaries.Query.of(Effect.Kind.LOCAL_RESOURCE);

  @Override
  public String id() {
    return "driver-local-resource";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      // Added files are copied to each executor's working directory, where a bare name finds them.
      boolean shipsFiles = facts.driver().isInJobThatAddsFiles(task);
      Set<String> reported = new HashSet<>();
      for (Effect open : facts.effects(task, OPENS)) {
        LocalResource resource = (LocalResource) Objects.requireNonNull(open.target());
        boolean address = resource.kind() == LocalResource.Kind.LOOPBACK;
        boolean bareName =
            resource.kind() == LocalResource.Kind.RELATIVE_PATH
                && resource.name().text().matches("[^/\\\\]*");
        String subject = describe(resource, '"' + resource.name().withDots() + '"');
        Place shown = facts.reportable(open.placeInFunction(), task.call().site());
        if (!Doubt.isTooRemote(open)
            && !(shipsFiles && bareName)
            && !facts.module().tests().contains(task.place().file())
            && reported.add(subject)) {
          report.accept(
              Draft.of(
                      this,
                      facts,
                      task,
                      open,
                      "a task opens "
                          + describe(resource, resource.name().beside(shown, ""))
                          + ", which means something else on each executor")
                  .level(Level.WARNING)
                  .subject(subject)
                  .consequence(
                      "executors run on other machines and in their own working directories; local mode hides this")
                  .fix(
                      address
                          ? "pass in a host name that every executor can reach"
                          : "ship the file with addFile() and open SparkFiles.get(name), or use shared storage"));
        }
      }
    }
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
