package dev.sparklint.cli;

import dev.sparklint.input.Folders;
import dev.sparklint.input.InputException;
import dev.sparklint.input.JavaText;
import dev.sparklint.input.SourceFinder;
import dev.sparklint.input.SourceText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sources that belong with a file or a package, without which its verdict would differ. */
final class Neighbours {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^\\s*+package\\s++([\\p{L}\\p{N}_$.]++)");

  private Neighbours() {}

  /** Folders and files to analyse along with the path. None for a whole source root. */
  static List<Path> of(Path path) {
    Optional<Path> first = firstSource(path);
    if (first.isEmpty() && !SourceFinder.ofSql(folder -> true).find(path).isEmpty()) {
      // SQL is checked through the code that runs it.
      return Folders.nearest("src/main", path).stream().toList();
    }
    Optional<Path> root = first.map(Neighbours::rootOf).filter(path::startsWith);
    if (root.isEmpty() || root.get().equals(path)) {
      return List.of();
    }
    Path folder = root.get();
    Path set = folder.getParent();
    if (set != null && set.getParent() != null && set.getParent().endsWith("src")) {
      // The layout of Maven, Gradle and sbt: src/SET/LANGUAGE.
      return Stream.of(folder, set.resolve("java"), set.resolveSibling("main/java"))
          .filter(Files::isDirectory)
          .distinct()
          .toList();
    }
    // A loose file may lie in a home folder, which is not all its project.
    boolean loose =
        folder.equals(path.getParent())
            && !Files.isDirectory(path)
            && !folder.endsWith("src")
            && Folders.repositoryOf(folder).isEmpty();
    return loose ? sourcesIn(folder) : List.of(folder);
  }

  private static Optional<Path> firstSource(Path path) {
    try (Stream<Path> tree = Files.walk(path)) {
      return tree.filter(Neighbours::isSource).findFirst();
    } catch (IOException | UncheckedIOException e) {
      // The search for sources reports what cannot be read.
      return Optional.empty();
    }
  }

  /** The folder in which the file's package starts, as far as the folders follow the package. */
  private static Path rootOf(Path file) {
    String text = SourceText.read(file, StandardCharsets.UTF_8).file().text();
    Matcher name = PACKAGE.matcher(new JavaText(text).code());
    List<String> parts = name.find() ? List.of(name.group(1).split("\\.", -1)) : List.of();
    Path folder = Folders.parentOf(file);
    for (int at = parts.size() - 1; at >= 0 && folder.endsWith(parts.get(at)); at--) {
      folder = Folders.parentOf(folder);
    }
    return folder;
  }

  private static List<Path> sourcesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Neighbours::isSource).toList();
    } catch (IOException e) {
      throw new InputException("read", folder, e);
    }
  }

  private static boolean isSource(Path file) {
    return (SourceFinder.isJava(file) || file.toString().endsWith(".scala"))
        && Files.isRegularFile(file);
  }
}
