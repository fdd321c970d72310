package dev.sparklint.input;

import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a project keeps its Python, and which of that is tests. */
public final class PythonFiles {
  private static final List<String> PROJECT_FILES =
      List.of("pyproject.toml", "setup.py", "setup.cfg", "databricks.yml");
  private static final Set<String> INSTALLED =
      Set.of("site-packages", "dist-packages", "node_modules", "__pycache__", "__pypackages__");
  private static final Set<String> OUTPUT = Set.of("build", "dist", "target");
  private static final Pattern TEST_FOLDER = Pattern.compile("(\\w+[-_])?tests?");
  private static final Pattern TEST_FILE =
      Pattern.compile("test_.*|.*_tests?\\.py|conftest\\.py|tests\\.py");
  private static final Pattern TEST_CODE = Pattern.compile("\\bdef test|\\b(pytest|unittest)\\b");

  private PythonFiles() {}

  /** Leaves out virtual environments, installed packages and what a build has copied. */
  public static SourceFinder finder(Predicate<Path> excluded) {
    return new SourceFinder(
        excluded,
        SourceFile::isPython,
        folder -> {
          String name = String.valueOf(folder.getFileName());
          return INSTALLED.contains(name)
              || Files.exists(folder.resolve("pyvenv.cfg"))
              || Files.exists(folder.resolve("conda-meta"))
              || (OUTPUT.contains(name)
                  && (isProject(Folders.parentOf(folder))
                      || SourceFinder.isProject(Folders.parentOf(folder))));
        });
  }

  private static boolean isProject(Path folder) {
    return PROJECT_FILES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
  }

  public static Optional<Path> projectOf(Path folder) {
    return Folders.upwardsInRepository(folder)
        .filter(PythonFiles::isProject)
        .findFirst()
        .or(() -> Folders.repositoryOf(folder));
  }

  /** The folders and files in which the imports of a path may end. */
  public static List<Path> around(Path path) {
    Path folder = Files.isDirectory(path) ? path : Folders.parentOf(path);
    Optional<Path> project = projectOf(folder);
    if (project.isPresent()) {
      return List.of(path, project.get());
    }
    // A loose file may lie in a home folder, which is not all its project.
    Path top =
        Folders.upwardsFrom(folder)
            .takeWhile(each -> Files.exists(each.resolve("__init__.py")))
            .reduce((inner, outer) -> outer)
            .orElse(path);
    if (Files.isDirectory(top)) {
      return List.of(top);
    }
    try (Stream<Path> beside = Files.list(folder)) {
      return Stream.concat(
              Stream.of(path),
              beside.filter(
                  each ->
                      each.toString().endsWith(".py") || Files.exists(each.resolve("__init__.py"))))
          .toList();
    } catch (IOException e) {
      throw new InputException("read", folder, e);
    }
  }

  /** A job may be called {@code ab_test.py}, so a name counts only with a test's code. */
  public static boolean isTest(Path file) {
    List<String> folders =
        Folders.upwardsInRepository(Folders.parentOf(file))
            .takeWhile(folder -> !isProject(folder))
            .map(folder -> String.valueOf(folder.getFileName()))
            .toList();
    boolean named =
        TEST_FILE.matcher(String.valueOf(file.getFileName())).matches()
            || folders.stream().anyMatch(TEST_FOLDER.asMatchPredicate());
    return named
        && (isInTestPackage(file)
            || TEST_CODE
                .matcher(SourceText.read(file, StandardCharsets.UTF_8).file().text())
                .find());
  }

  /** It holds the helpers of tests too. */
  private static boolean isInTestPackage(Path file) {
    return Folders.upwardsInRepository(Folders.parentOf(file))
        .takeWhile(folder -> !isProject(folder))
        .anyMatch(
            folder ->
                folder.endsWith("tests")
                    && Stream.of("conftest.py", "__init__.py")
                        .anyMatch(name -> Files.exists(folder.resolve(name))));
  }
}
