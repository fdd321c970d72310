package dev.sparklint.cli;

import dev.sparklint.Request;
import dev.sparklint.SavedRequest;
import dev.sparklint.SparkLint;
import dev.sparklint.input.ClasspathEntries;
import dev.sparklint.input.Folders;
import dev.sparklint.input.Glob;
import dev.sparklint.input.InputException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what to read, and the requests that they come to. */
final class SourceOptions {
  private final Shell shell;

  @Parameters(paramLabel = "PATH", description = "Source folders or files. Default: this folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--classpath",
      paramLabel = "CP",
      description =
          "Jars and class folders, as for java; dir/* is every jar in dir."
              + " Default: what 'mvn spark-lint:check' last used.")
  private List<String> classpath = new ArrayList<>();

  @Option(
      names = "--classes",
      paramLabel = "DIR",
      description = "A folder with the class files of the Scala sources.")
  private List<Path> classes = new ArrayList<>();

  @Option(
      names = "--context",
      paramLabel = "PATH",
      description = "Sources to read but not report on, such as those of another module.")
  private List<Path> context = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Files to read but not report on, such as '**/legacy/**'.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The sources' encoding. Default: UTF-8.")
  private @Nullable Charset encoding;

  @Option(
      names = "--release",
      paramLabel = "N",
      description = "The sources' Java level. Default: " + Request.DEFAULT_JAVA + ".")
  private @Nullable Integer release;

  @Option(
      names = "--jdk",
      paramLabel = "DIR",
      description =
          "The home of the JDK that the sources are built with. Default: the running one.")
  private @Nullable Path jdk;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The settings. Default: the nearest spark-lint.toml.")
  private @Nullable Path settingsFile;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "The accepted findings. Default: the nearest spark-lint-baseline.json.")
  private @Nullable Path baselineFile;

  SourceOptions(Shell shell) {
    this.shell = shell;
  }

  /** The deepest folder that holds all the paths. */
  Path directory() {
    List<Path> all = paths();
    return Folders.upwardsFrom(all.get(0))
        .filter(
            folder -> Files.isDirectory(folder) && all.stream().allMatch(p -> p.startsWith(folder)))
        .findFirst()
        .orElse(shell.directory());
  }

  boolean hasClasspath() {
    return !classpath.isEmpty();
  }

  /** One request for all the paths or, with no classpath given, one for each Maven module. */
  List<Request> requests() {
    BuildTree tree = new BuildTree(paths());
    if (hasClasspath() || tree.mavenModules().isEmpty()) {
      List<Path> entries =
          classpath.stream()
              .flatMap(cp -> ClasspathEntries.parse(cp, shell.directory()).stream())
              .toList();
      List<Path> roots =
          Stream.concat(
                  paths().stream(), paths().stream().flatMap(path -> Neighbours.of(path).stream()))
              .distinct()
              .toList();
      Request request =
          Request.in(directory())
              .sources(roots)
              .contextSources((roots.equals(paths()) ? tree : new BuildTree(roots)).outputFolders())
              .classpath(entries)
              .build();
      return List.of(withFlags(request).narrowedTo(paths()));
    }
    List<Request> modules =
        tree.mavenModules().stream().flatMap(module -> fromMaven(module).stream()).toList();
    if (modules.isEmpty()) {
      throw new InputException(
          "the paths hold no Java source that Maven checks; to check others, pass --classpath");
    }
    return modules;
  }

  /** The request with what the flags say in place of, or on top of, what it said. */
  Request withFlags(Request request) {
    List<Path> allContext = new ArrayList<>(request.contextSources());
    allContext.addAll(context);
    List<Glob> allExcludes = new ArrayList<>(request.excludes());
    for (String pattern : excludes) {
      allExcludes.add(new Glob(shell.directory(), pattern));
      allExcludes.add(new Glob(directory(), pattern));
    }
    Request.Builder builder = request.toBuilder().contextSources(allContext).excludes(allExcludes);
    for (Path folder : classes) {
      if (!Files.isDirectory(folder)) {
        throw new InputException("--classes needs a folder, and this is none: " + folder);
      }
    }
    builder.classpath(Stream.concat(classes.stream(), request.classpath().stream()).toList());
    Optional.ofNullable(encoding).ifPresent(builder::encoding);
    Optional.ofNullable(jdk).ifPresent(builder::jdk);
    Optional.ofNullable(release).ifPresent(builder::javaLevel);
    Optional.ofNullable(settingsFile).ifPresent(builder::settingsFile);
    Optional.ofNullable(baselineFile).ifPresent(builder::baselineFile);
    return builder.build();
  }

  private Optional<Request> fromMaven(Path module) {
    Optional<Request> saved = SavedRequest.load(module);
    if (saved.isPresent() && SavedRequest.isOutdated(module)) {
      shell.warn(
          module.resolve("pom.xml")
              + " changed after its classpath was saved; "
              + SavedRequest.REMEDY);
    }
    if (saved.isEmpty()) {
      // Even a module that never imports Spark may call it, so none passes without its classpath.
      List<Path> sources =
          Stream.of(module.resolve("src/main")).filter(Files::isDirectory).toList();
      if (SparkLint.hasSources(
          withFlags(Request.in(module).sources(sources).build()).narrowedTo(paths()))) {
        throw new InputException(
            "the classpath of "
                + module
                + " is not known; "
                + SavedRequest.REMEDY
                + ", or pass --classpath");
      }
    }
    return saved
        .map(request -> withFlags(request).narrowedTo(paths()))
        .filter(request -> isWhollyAsked(module) || SparkLint.hasSources(request));
  }

  private boolean isWhollyAsked(Path module) {
    return paths().stream().anyMatch(module::startsWith);
  }

  private List<Path> paths() {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new InputException("no such file or directory: " + path);
      }
    }
    return paths.isEmpty() ? List.of(shell.directory()) : paths;
  }
}
