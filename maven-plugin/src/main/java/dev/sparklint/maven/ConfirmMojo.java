package dev.sparklint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparklint.Request;
import dev.sparklint.Result;
import dev.sparklint.SparkLint;
import dev.sparklint.input.AtomicFile;
import dev.sparklint.input.InputException;
import dev.sparklint.report.Printable;
import dev.sparklint.report.Summary;
import dev.sparklint.runtime.confirm.Confirmation;
import dev.sparklint.runtime.confirm.Confirmer;
import dev.sparklint.runtime.confirm.Plan;
import dev.sparklint.runtime.skew.CodeMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.eclipse.aether.RepositorySystem;

/**
 * Runs a job on local Spark and on a standalone cluster, and says which findings happened. The job
 * runs for real, twice, writes included.
 */
@Mojo(
    name = "confirm",
    requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
    threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class ConfirmMojo extends SparkLintMojo {
  /** The class whose main method to run. Required. */
  @Parameter(property = "spark-lint.mainClass")
  private String mainClass = "";

  /** Its arguments, separated by spaces; quote one that holds a space. */
  @Parameter(property = "spark-lint.args")
  private String args = "";

  /** Spark properties as key=value, separated by spaces like the arguments. */
  @Parameter(property = "spark-lint.conf")
  private String conf = "";

  /** The heap of the driver and of each executor. */
  @Parameter(property = "spark-lint.memory", defaultValue = "1g")
  private String memory = "";

  /** The seconds after which each of the two runs is killed. */
  @Parameter(property = "spark-lint.timeout", defaultValue = "600")
  private int timeout;

  /** Fails every task once after its work, so that Spark runs it, and its writes, again. */
  @Parameter(property = "spark-lint.forceRetries", defaultValue = "false")
  private boolean forceRetries;

  @Inject private RepositorySystem repositories;

  @Override
  void run(Request request) throws MojoExecutionException {
    save(request);
    if (!isHomeOfMainClass()) {
      return;
    }
    CodeMap code = new CodeMap();
    Result result = SparkLint.check(withItsModules(request), host(), code);
    Summary summary = new Summary(result, Path::toString);
    summary.warnings().forEach(getLog()::warn);
    summary.failures().forEach(getLog()::error);
    getLog().info(summary.totals());
    if (result.coverage().unanalysed().stream()
        .anyMatch(each -> request.sources().stream().anyMatch(each.file()::startsWith))) {
      requireComplete(result);
    }

    Path folder = Reports.folderOf(project).resolve("confirm");
    Confirmation confirmation;
    try {
      Files.deleteIfExists(folder.resolve("report.txt"));
      confirmation =
          new Confirmer(plan(), folder, line -> getLog().warn(Printable.of(line)))
              .confirm(result.diagnostics(), code);
    } catch (IOException e) {
      String.valueOf(e.getMessage()).lines().map(Printable::of).forEach(getLog()::error);
      throw new MojoExecutionException("spark-lint could not run the job; the reason is above");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("spark-lint was interrupted", e);
    }
    confirmation.lines().forEach(getLog()::info);
    AtomicFile.write(
        folder.resolve("report.txt"),
        (String.join("\n", confirmation.lines()) + "\n").getBytes(UTF_8));
    getLog().info("The report and the job's output are in " + Printable.of(folder.toString()));
    if (!confirmation.started()) {
      throw new MojoExecutionException(
          "the job started no Spark context; see "
              + Printable.of(folder.resolve("local.err").toString()));
    }
  }

  /** The job's code in the modules that it depends on runs too. */
  private Request withItsModules(Request request) {
    Map<Boolean, List<Path>> byGenerated =
        request.contextSources().stream()
            .collect(
                Collectors.partitioningBy(
                    root ->
                        modules().stream()
                            .anyMatch(
                                module -> root.startsWith(module.getBuild().getDirectory()))));
    return request.toBuilder()
        .sources(
            Stream.concat(
                    request.sources().stream(), byGenerated.getOrDefault(false, List.of()).stream())
                .toList())
        .contextSources(byGenerated.getOrDefault(true, List.of()))
        .checkedElsewhere(List.of())
        .build();
  }

  /** In a reactor the goal visits every module, and the job must run only once. */
  private boolean isHomeOfMainClass() {
    if (mainClass.isBlank()) {
      throw new InputException("confirm runs a job for real; name it with -Dspark-lint.mainClass");
    }
    List<MavenProject> modules = session.getProjects();
    List<MavenProject> homes = modules.stream().filter(this::holdsMainClass).toList();
    if (homes.isEmpty() && project.equals(modules.get(modules.size() - 1))) {
      throw new InputException("no module of this build has a class " + mainClass);
    }
    return homes.contains(project)
        && session.getRepositorySession().getData().set(ConfirmMojo.class.getName(), null, true);
  }

  private boolean holdsMainClass(MavenProject module) {
    return Files.isRegularFile(
        Path.of(module.getBuild().getOutputDirectory(), mainClass.replace('.', '/') + ".class"));
  }

  private Plan plan() throws IOException {
    Map<String, String> properties = new HashMap<>();
    for (String property : split("conf", conf)) {
      String[] parts = property.split("=", 2);
      if (parts.length < 2 || !parts[0].startsWith("spark.")) {
        throw new InputException("spark-lint.conf takes pairs of the form spark.key=value");
      }
      properties.put(parts[0], parts[1]);
    }
    if (timeout < 1) {
      throw new InputException("spark-lint.timeout must be at least 1 second");
    }
    if (!memory.matches("[1-9]\\d*[mMgG]")) {
      throw new InputException("spark-lint.memory must be a size such as 512m or 2g");
    }
    return new Plan(
        mainClass,
        split("args", args),
        new JobClasspath(project, session).resolve(modules(), repositories, getLog()),
        properties,
        memory,
        project.getBasedir().toPath(),
        Duration.ofSeconds(timeout),
        forceRetries);
  }

  private static List<String> split(String parameter, String words) {
    try {
      return List.of(CommandLineUtils.translateCommandline(words));
    } catch (Exception unbalanced) {
      throw new InputException("spark-lint." + parameter + " has a quote that is never closed");
    }
  }
}
