package dev.sparklint.maven;

import dev.sparklint.runtime.confirm.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * Lays out a job's dependencies as a cluster has them. There Spark comes with its own libraries,
 * whatever versions the project's build has settled on.
 */
final class JobClasspath {
  private static final String SPARK = "org.apache.spark";

  private final MavenProject project;
  private final MavenSession session;
  private final List<Artifact> dependencies;

  JobClasspath(MavenProject project, MavenSession session) {
    this.project = project;
    this.session = session;
    this.dependencies =
        project.getArtifacts().stream()
            .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
            .toList();
  }

  Plan.Classpath resolve(List<MavenProject> modules, RepositorySystem repositories, Log log)
      throws IOException {
    List<Path> own = new ArrayList<>(List.of(Path.of(project.getBuild().getOutputDirectory())));
    Map<String, Path> others = new LinkedHashMap<>();
    for (Artifact artifact : dependencies) {
      if (artifact.getFile().isDirectory()
          || modules.stream().anyMatch(module -> ProjectLayout.isBuiltBy(artifact, module))) {
        own.add(artifact.getFile().toPath());
      } else {
        others.put(
            withoutVersion(RepositoryUtils.toArtifact(artifact)), artifact.getFile().toPath());
      }
    }
    Map<String, Path> spark;
    try {
      spark = sparkAlone(repositories);
    } catch (DependencyResolutionException e) {
      log.warn(
          "Maven cannot get the libraries that Spark comes with, so Spark runs on the project's versions of them.");
      spark = others;
    }
    List<Path> libraries = new ArrayList<>();
    List<Path> overriding = new ArrayList<>();
    for (Map.Entry<String, Path> jar : others.entrySet()) {
      if (!spark.containsKey(jar.getKey())) {
        libraries.add(jar.getValue());
      } else if (!jar.getValue().equals(spark.get(jar.getKey()))
          && isRelocated(jar.getValue(), modules)) {
        overriding.add(jar.getValue());
      }
    }
    return new Plan.Classpath(own, List.copyOf(spark.values()), libraries, overriding);
  }

  /** Spark's modules in the project's versions, with none of its exclusions or managed versions. */
  private Map<String, Path> sparkAlone(RepositorySystem repositories)
      throws DependencyResolutionException {
    CollectRequest request =
        new CollectRequest().setRepositories(project.getRemoteProjectRepositories());
    for (Artifact artifact : dependencies) {
      if (artifact.getGroupId().equals(SPARK)) {
        Dependency module =
            new Dependency(RepositoryUtils.toArtifact(artifact), Artifact.SCOPE_COMPILE);
        request.addManagedDependency(module);
        if (Stream.ofNullable(artifact.getDependencyTrail())
                .flatMap(List::stream)
                .filter(id -> id.startsWith(SPARK + ":"))
                .count()
            <= 1) {
          request.addDependency(module);
        }
      }
    }
    Map<String, Path> jars = new LinkedHashMap<>();
    repositories
        .resolveDependencies(session.getRepositorySession(), new DependencyRequest(request, null))
        .getArtifactResults()
        .stream()
        .map(ArtifactResult::getArtifact)
        .filter(artifact -> artifact.getExtension().equals("jar"))
        .forEach(artifact -> jars.put(withoutVersion(artifact), artifact.getFile().toPath()));
    return jars;
  }

  private static String withoutVersion(org.eclipse.aether.artifact.Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getClassifier();
  }

  /** A shaded jar has its own copy of such a library, under another name. */
  private static boolean isRelocated(Path jar, List<MavenProject> modules) throws IOException {
    List<String> folders =
        modules.stream()
            .flatMap(
                module ->
                    PluginSettings.ofGoal(
                        module, "org.apache.maven.plugins:maven-shade-plugin", "shade"))
            .flatMap(run -> Stream.ofNullable(((Xpp3Dom) run).getChild("relocations")))
            .flatMap(relocations -> Stream.of(relocations.getChildren()))
            .flatMap(relocation -> Stream.ofNullable(relocation.getChild("pattern")))
            .map(pattern -> String.valueOf(pattern.getValue()).replace('.', '/'))
            .toList();
    try (ZipFile entries = new ZipFile(jar.toFile())) {
      return entries.stream()
          .anyMatch(entry -> folders.stream().anyMatch(entry.getName()::startsWith));
    }
  }
}
