package dev.sparklint.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks upwards from a path. */
public final class Folders {
  private Folders() {}

  /** The absolute path itself, then each of its parents. */
  public static Stream<Path> upwardsFrom(Path start) {
    return Stream.iterate(start.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent);
  }

  /** The top of the Git work tree that holds {@code start}. */
  public static Optional<Path> repositoryOf(Path start) {
    return upwardsFrom(start).filter(folder -> Files.exists(folder.resolve(".git"))).findFirst();
  }

  /** As {@link #upwardsFrom}, but no further than the top of its repository. */
  public static Stream<Path> upwardsInRepository(Path start) {
    Optional<Path> repository = repositoryOf(start);
    return upwardsFrom(start).takeWhile(folder -> repository.map(folder::startsWith).orElse(true));
  }

  /** The nearest file of this name, in {@code start} or above it but inside its repository. */
  public static Optional<Path> nearest(String name, Path start) {
    return upwardsInRepository(start)
        .map(folder -> folder.resolve(name))
        .filter(Files::exists)
        .findFirst();
  }

  /** The path with its links resolved, as far as it exists. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(parent.relativize(path));
    }
  }

  public static Path parentOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  /** The way from {@code base} to {@code file}, with forward slashes on every system. */
  public static String relative(Path base, Path file) {
    Path way = Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file;
    return way.toString().replace(file.getFileSystem().getSeparator(), "/");
  }
}
