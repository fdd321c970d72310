package dev.sparklint.runtime.confirm;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.runtime.probes.Instrumenter;
import dev.sparklint.runtime.probes.Point;
import dev.sparklint.runtime.probes.Recording;
import dev.sparklint.runtime.process.Workspace;
import dev.sparklint.runtime.skew.CodeMap;
import dev.sparklint.runtime.spark.Cluster;
import dev.sparklint.runtime.spark.Jars;
import dev.sparklint.runtime.spark.Job;
import dev.sparklint.runtime.spark.JobRun;
import dev.sparklint.runtime.spark.SparkHome;
import dev.sparklint.runtime.spark.SparkJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Carries out a {@link Plan}. */
public final class Confirmer {
  private final Plan plan;
  private final Path outputs;
  private final Consumer<String> say;

  /**
   * Runs nothing yet.
   *
   * @param outputs the folder that keeps what the job prints
   * @param say hears what is about to run
   */
  public Confirmer(Plan plan, Path outputs, Consumer<String> say) {
    this.plan = plan;
    this.outputs = outputs;
    this.say = say;
  }

  public Confirmation confirm(List<Diagnostic> findings, CodeMap code)
      throws IOException, InterruptedException {
    SparkJars jars = SparkJars.of(plan.classpath().spark());
    plan.announcement(jars.sparkVersion()).forEach(say);
    try (Workspace workspace = Workspace.create()) {
      Instrumenter instrumenter =
          new Instrumenter(code.files(), findings.stream().flatMap(Spots::watches).toList());
      Job job = job(instrumenter, workspace);
      Path agent = workspace.newFolder("agent");
      Path reports = workspace.newFolder("probes");
      instrumenter.writeAgent(agent, reports);
      List<Point> points = instrumenter.points();
      SparkHome home = SparkHome.create(workspace, jars);
      home.addLibraries(
          plan.classpath().overriding(),
          Stream.concat(plan.classpath().libraries().stream(), Stream.of(Jars.of(agent, workspace)))
              .toList());

      JobRun localRun = keep("local", home.runLocally(plan.localMaster(), job));
      Observed local = Observed.of("in local mode", localRun, Recording.take(points, reports));
      List<String> endings = new ArrayList<>(List.of("The local run " + ending(local)));
      Observed cluster = Observed.none(new Recording(points));
      say.accept("Starting the cluster.");
      try {
        JobRun clusterRun = keep("cluster", Cluster.start(home).run(job));
        cluster = Observed.of("on the cluster", clusterRun, Recording.take(points, reports));
        endings.add(
            (cluster.wentLocal()
                    ? "There was no cluster run: the job sets a local master over ours. In local mode it "
                    : "The cluster run ")
                + ending(cluster));
      } catch (IOException failure) {
        endings.add("There was no cluster run, so the verdicts rest on the local one.");
        String.valueOf(failure.getMessage()).lines().forEach(line -> endings.add("    " + line));
      }
      Runs runs = new Runs(local, cluster);
      List<Diagnostic> own = findings.stream().filter(runs::concerns).toList();
      Judge judge = new Judge(own, runs, code.locator());
      return new Confirmation(
          endings,
          judge.verdicts(),
          findings.size() - own.size(),
          judge.unpredicted(),
          runs.both().anyMatch(run -> !run.applications.isEmpty()));
    }
  }

  private Job job(Instrumenter instrumenter, Workspace workspace) throws IOException {
    List<Path> jars = new ArrayList<>();
    for (Path module : plan.classpath().own()) {
      jars.add(Jars.of(module, instrumenter::instrument, workspace));
    }
    Job job =
        Job.of(plan.mainClass(), jars, plan.folder(), plan.deadline())
            .withArgs(plan.args())
            .withMemory(plan.memory())
            // On test data AQE would merge every shuffle into one task, and hide the keys.
            .plusConf("spark.sql.adaptive.coalescePartitions.enabled", "false")
            // A retry repeats writes, so there is none unless it was asked for.
            .plusConf("spark.task.maxFailures", plan.forceRetries() ? "2" : "1");
    for (Map.Entry<String, String> property : plan.conf().entrySet()) {
      job = job.plusConf(property.getKey(), property.getValue());
    }
    return plan.forceRetries() ? Jars.withForcedRetries(job, workspace) : job;
  }

  private JobRun keep(String name, JobRun run) throws IOException {
    Files.createDirectories(outputs);
    Files.copy(run.stdout().file(), outputs.resolve(name + ".out"), REPLACE_EXISTING);
    Files.copy(run.stderr().file(), outputs.resolve(name + ".err"), REPLACE_EXISTING);
    return run;
  }

  private String ending(Observed run) {
    if (run.exitCode.isEmpty()) {
      return "was killed at its deadline of " + plan.deadline().toSeconds() + " s.";
    }
    return run.succeeded()
        ? (run.failures().isEmpty()
            ? "succeeded."
            : "ended normally, after failures that the job caught.")
        : "failed with exit code "
            + run.exitCode.getAsInt()
            + "."
            + run.fatal.map(cause -> " It died of " + cause.headline()).orElse("");
  }
}
