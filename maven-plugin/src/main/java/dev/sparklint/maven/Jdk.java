package dev.sparklint.maven;

import dev.sparklint.Request;
import dev.sparklint.input.Folders;
import dev.sparklint.ir.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds the JDK that compiles a module, in the order that the compiler plugin does. */
final class Jdk {
  private static final String TYPE = "jdk";

  private Jdk() {}

  /** Empty if it is the one that runs Maven. */
  static Optional<Path> of(
      MavenProject project,
      CompilerSettings compiler,
      ToolchainManager toolchains,
      MavenSession session) {
    Function<Xpp3Dom, Optional<Toolchain>> matching =
        wanted ->
            toolchains.getToolchains(session, TYPE, requirements(wanted)).stream().findFirst();
    Optional<Toolchain> toolchain =
        compiler
            .toolchain()
            .flatMap(matching)
            .or(() -> Optional.ofNullable(toolchains.getToolchainFromBuildContext(TYPE, session)))
            // The toolchains plugin has not run if no phase came before this goal.
            .or(() -> askedOfToolchainsPlugin(project).flatMap(matching));
    return compiler
        .forkedExecutable()
        .or(() -> toolchain.map(chosen -> chosen.findTool("javac")))
        .map(javac -> Folders.real(Path.of(javac)).getParent())
        .map(Path::getParent)
        .filter(ClassPath::isJdk);
  }

  /** The version as the JDK's own {@code release} file has it, such as 1.8.0_392 or 25.0.1. */
  static int featureOf(Path home) {
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      release.load(in);
    } catch (IOException e) {
      // Only some builds of Java 8 come without the file.
      return Request.OLDEST_JAVA;
    }
    Matcher feature =
        Pattern.compile("(?:1\\.)?(\\d+)").matcher(release.getProperty("JAVA_VERSION", ""));
    return feature.find() ? Integer.parseInt(feature.group(1)) : Runtime.version().feature();
  }

  private static Optional<Xpp3Dom> askedOfToolchainsPlugin(MavenProject project) {
    return Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-toolchains-plugin"))
        .flatMap(plugin -> plugin.getExecutions().stream())
        .flatMap(execution -> PluginSettings.children(execution.getConfiguration(), "toolchains"))
        .filter(toolchain -> toolchain.getName().equals(TYPE))
        .findFirst();
  }

  private static Map<String, String> requirements(Xpp3Dom wanted) {
    return Stream.of(wanted.getChildren())
        .filter(child -> child.getValue() != null)
        .collect(Collectors.toMap(Xpp3Dom::getName, Xpp3Dom::getValue));
  }
}
