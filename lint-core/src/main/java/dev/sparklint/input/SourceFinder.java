package dev.sparklint.input;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Lists source files. A file is listed once, however many roots or links lead to it. */
public final class SourceFinder {
  private static final Set<String> OUTPUT = Set.of("target", "build", "out", "node_modules");
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts", "build.sbt");

  private final Set<Path> seen = new HashSet<>();
  private final Predicate<Path> excluded;
  private final Predicate<Path> wanted;
  private final Predicate<Path> passedOver;

  /** Folders that cannot be listed are an error unless they are {@code excluded}. */
  public SourceFinder(Predicate<Path> excluded) {
    this(excluded, SourceFinder::isSource, folder -> false);
  }

  SourceFinder(Predicate<Path> excluded, Predicate<Path> wanted, Predicate<Path> passedOver) {
    this.excluded = excluded;
    this.wanted = wanted;
    this.passedOver = passedOver;
  }

  /**
   * One for SQL files, which leaves out what a build has copied, and other projects unless they are
   * {@code within}.
   */
  public static SourceFinder ofSql(Predicate<Path> within) {
    return new SourceFinder(
        folder -> true,
        SqlFiles::isOne,
        folder ->
            (OUTPUT.contains(name(folder)) && isProject(Folders.parentOf(folder)))
                || (!within.test(folder) && isProject(folder)));
  }

  public static boolean isProject(Path folder) {
    return BUILD_FILES.stream().anyMatch(name -> folder.resolve(name).toFile().exists());
  }

  public static boolean isJava(Path file) {
    return file.toString().endsWith(".java");
  }

  public static boolean isKotlin(Path file) {
    return file.toString().endsWith(".kt");
  }

  /**
   * Its kind of files, by default Java, Scala and Kotlin, under the root that no earlier call
   * listed.
   */
  public List<Path> find(Path root) {
    List<Path> found = new ArrayList<>();
    try {
      walk(root, found);
    } catch (IOException e) {
      throw new InputException("read", root, e);
    }
    return found;
  }

  /** Links are walked last, so that a file is known by its own path where it has one. */
  private void walk(Path root, List<Path> found) throws IOException {
    List<Path> links = new ArrayList<>();
    Path realRoot = root.toRealPath();
    Files.walkFileTree(
        root,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean hidden =
                !folder.equals(root) && (name(folder).startsWith(".") || passedOver.test(folder));
            return !hidden && isNew(folder)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && wanted.test(file) && isNew(file)) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (e instanceof FileSystemLoopException || excluded.test(file)) {
              return FileVisitResult.CONTINUE;
            }
            throw new InputException("read", file, e);
          }

          private boolean isNew(Path path) {
            if (!path.equals(root) && Files.isSymbolicLink(path)) {
              links.add(path);
              return false;
            }
            return seen.add(realRoot.resolve(root.relativize(path)));
          }
        });
    links.sort(Comparator.naturalOrder());
    for (Path link : links) {
      walk(link, found);
    }
  }

  /** A module descriptor holds no code, and with it the classpath's types stop resolving. */
  private static boolean isSource(Path file) {
    String name = name(file);
    return (isJava(file) || name.endsWith(".scala") || isKotlin(file))
        && !name.equals("module-info.java");
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
