package dev.sparklint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparklint.Request;
import dev.sparklint.input.Glob;
import dev.sparklint.input.InputException;
import dev.sparklint.input.Selection;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** How a project compiles its sources, read in the order that the compiler plugin reads it. */
final class CompilerSettings {
  private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
  private static final String REGEX = "%regex[";

  private final MavenProject project;
  private final Properties properties = new Properties();
  private final Xpp3Dom configuration;

  CompilerSettings(MavenProject project, Properties commandLine) {
    this.project = project;
    properties.putAll(project.getProperties());
    properties.putAll(commandLine);
    configuration = configurationOf(project);
  }

  Charset encoding() {
    Optional<String> name = setting("encoding", "encoding", "project.build.sourceEncoding");
    try {
      return name.map(Charset::forName).orElse(UTF_8);
    } catch (IllegalArgumentException e) {
      throw new InputException("the project's encoding is not known: " + name.orElseThrow());
    }
  }

  int javaLevel(boolean withTests, Optional<Path> jdk) {
    Optional<Integer> main = level("release").or(() -> level("source"));
    Optional<Integer> tests =
        withTests ? level("testRelease").or(() -> level("testSource")) : Optional.empty();
    // With no level set, javac compiles at its own.
    int own = jdk.map(Jdk::featureOf).orElse(Runtime.version().feature());
    int level = Math.max(main.orElse(own), tests.orElse(0));
    return Math.max(level, Request.OLDEST_JAVA);
  }

  /** What each run of the compiler takes from the roots. Other files may not even parse. */
  List<Selection> selections(List<Path> roots, boolean tests) {
    // Those plugins compile Java too, whatever this one is told to include.
    boolean alone =
        project.getBuildPlugins().stream()
            .noneMatch(
                plugin -> plugin.getArtifactId().matches(".*(scala|aspectj|groovy|gmaven).*"));
    List<Selection> selections = new ArrayList<>();
    for (Object run :
        PluginSettings.ofGoal(project, COMPILER, tests ? "testCompile" : "compile").toList()) {
      List<String> includes = PluginSettings.values(run, tests ? "testIncludes" : "includes");
      List<String> excludes = PluginSettings.values(run, tests ? "testExcludes" : "excludes");
      // A regular expression is no glob; in doubt, a file is checked.
      boolean all =
          !alone
              || includes.isEmpty()
              || includes.stream().anyMatch(each -> each.startsWith(REGEX));
      for (Path root : roots) {
        selections.add(
            new Selection(
                root, globs(root, all ? List.of("**") : includes), globs(root, excludes)));
      }
    }
    return selections;
  }

  Optional<Xpp3Dom> toolchain() {
    return Optional.ofNullable(configuration.getChild("jdkToolchain"));
  }

  Optional<String> forkedExecutable() {
    return setting("fork", "maven.compiler.fork")
        .filter(Boolean::parseBoolean)
        .flatMap(fork -> setting("executable", "maven.compiler.executable"));
  }

  /** Ant's patterns have no braces or brackets, and take either slash. */
  private static List<Glob> globs(Path root, List<String> patterns) {
    return patterns.stream()
        .map(each -> each.replace('\\', '/').replaceAll("[\\[\\]{}]", "\\\\$0"))
        .map(each -> new Glob(root, each))
        .toList();
  }

  private Optional<Integer> level(String parameter) {
    Optional<String> value = setting(parameter, "maven.compiler." + parameter);
    try {
      return value.map(level -> Integer.valueOf(level.replaceAll("^1\\.|\\.0$", "")));
    } catch (NumberFormatException e) {
      throw new InputException("the project's Java level is not known: " + value.orElseThrow());
    }
  }

  private Optional<String> setting(String parameter, String... propertyNames) {
    return Stream.concat(
            Stream.ofNullable(configuration.getChild(parameter)).map(Xpp3Dom::getValue),
            Arrays.stream(propertyNames).map(properties::getProperty))
        .filter(value -> value != null && !value.isBlank() && !value.contains("${"))
        .map(String::strip)
        .findFirst();
  }

  private static Xpp3Dom configurationOf(MavenProject project) {
    Plugin compiler = project.getPlugin(COMPILER);
    Object configuration = null;
    if (compiler != null) {
      // Maven has already merged the plugin's own configuration into that of each execution.
      PluginExecution main = compiler.getExecutionsAsMap().get("default-compile");
      configuration = main != null ? main.getConfiguration() : compiler.getConfiguration();
    }
    return configuration instanceof Xpp3Dom given ? given : new Xpp3Dom("configuration");
  }
}
