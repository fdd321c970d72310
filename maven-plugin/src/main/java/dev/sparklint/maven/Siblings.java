package dev.sparklint.maven;

import dev.sparklint.input.Folders;
import dev.sparklint.report.Printable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectBuildingResult;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.eclipse.aether.SessionData;

/**
 * All modules of the project, also those that -pl, -rf or a start in a module's folder leave out.
 */
final class Siblings {
  private static final String POM = "pom.xml";

  private Siblings() {}

  @SuppressWarnings("unchecked") // Only this method stores anything under the key.
  static synchronized List<MavenProject> all(
      MavenSession session, ProjectBuilder builder, Log log) {
    SessionData shared = session.getRepositorySession().getData();
    MavenProject top = topOf(session);
    Object key = List.of(Siblings.class.getName(), top.getId());
    if (shared.get(key) == null) {
      Map<String, MavenProject> byId = new LinkedHashMap<>();
      Stream.of(inBuild(session), around(top, session, builder, log))
          .flatMap(List::stream)
          .forEach(module -> byId.putIfAbsent(module.getId(), module));
      shared.set(key, List.copyOf(byId.values()));
    }
    return (List<MavenProject>) shared.get(key);
  }

  /** The project that Maven was started in, even if {@code -pl} leaves it out. */
  static MavenProject topOf(MavenSession session) {
    return inBuild(session).stream()
        .filter(MavenProject::isExecutionRoot)
        .findFirst()
        .orElseGet(session::getCurrentProject);
  }

  /** An IDE sets only the projects that it builds. */
  private static List<MavenProject> inBuild(MavenSession session) {
    return Objects.requireNonNullElse(session.getAllProjects(), session.getProjects());
  }

  private static List<MavenProject> around(
      MavenProject top, MavenSession session, ProjectBuilder builder, Log log) {
    Set<Path> chain = new LinkedHashSet<>();
    Path outermost = Folders.real(top.getFile().toPath());
    while (chain.add(outermost)) {
      outermost = aggregatorOf(outermost, top).orElse(outermost);
    }
    if (chain.size() == 1) {
      return List.of();
    }
    ProjectBuildingRequest request =
        new DefaultProjectBuildingRequest(session.getProjectBuildingRequest())
            .setRepositorySession(session.getRepositorySession())
            .setResolveDependencies(false);
    request.setProject(null);
    List<ProjectBuildingResult> results;
    try {
      results = builder.build(List.of(outermost.toFile()), true, request);
    } catch (ProjectBuildingException e) {
      log.warn(
          Printable.of(
              "Maven cannot read all modules of "
                  + outermost
                  + ", so calls into those are not followed"));
      results = Objects.requireNonNullElse(e.getResults(), List.of());
    }
    return results.stream()
        .map(ProjectBuildingResult::getProject)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The POM that lists this one as a module: in a folder above it, or one of the parents. */
  private static Optional<Path> aggregatorOf(Path pom, MavenProject top) {
    Stream<Path> above =
        Folders.upwardsFrom(Folders.parentOf(pom)).map(folder -> folder.resolve(POM));
    Stream<Path> parents =
        Stream.iterate(top.getParent(), Objects::nonNull, MavenProject::getParent)
            .map(MavenProject::getFile)
            .filter(Objects::nonNull)
            .map(File::toPath);
    return Stream.concat(above, parents)
        .filter(Files::isRegularFile)
        .map(Folders::real)
        .filter(candidate -> modulesOf(candidate).contains(pom))
        .findFirst();
  }

  private static List<Path> modulesOf(Path pom) {
    Model model;
    try (InputStream in = Files.newInputStream(pom)) {
      model = new MavenXpp3Reader().read(in, false);
    } catch (IOException | XmlPullParserException e) {
      // Maven could not start a build from it either.
      return List.of();
    }
    return Stream.concat(
            model.getModules().stream(),
            model.getProfiles().stream().flatMap(profile -> profile.getModules().stream()))
        .map(name -> Folders.real(pom.resolveSibling(name).normalize()))
        .map(path -> Files.isDirectory(path) ? path.resolve(POM) : path)
        .toList();
  }
}
