package dev.sparklint.input;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar, with the names that its build gave it. */
public record Dependency(Path file, String group, String artifact) {
  private static final Pattern PROPERTIES =
      Pattern.compile("META-INF/maven/([^/]+)/([^/]+)/pom\\.properties");
  private static final Pattern GRADLE_CACHE =
      Pattern.compile(".*/files-2\\.1/([^/]+)/([^/]+)/[^/]+/[^/]+/[^/]+");

  public Dependency {
    file = file.toAbsolutePath().normalize();
  }

  /** As Maven notes them in a jar, or as Gradle's cache has them in its path. */
  static Optional<Dependency> of(Path jar) {
    Matcher cached = GRADLE_CACHE.matcher(jar.toString().replace(File.separatorChar, '/'));
    if (cached.matches()) {
      return Optional.of(new Dependency(jar, cached.group(1), cached.group(2)));
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<Dependency> noted =
          zip.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.startsWith("META-INF/maven/"))
              .map(PROPERTIES::matcher)
              .filter(Matcher::matches)
              .map(match -> new Dependency(jar, match.group(1), match.group(2)))
              .toList();
      // A jar that bundles others has their notes too.
      return noted.stream()
          .filter(
              each ->
                  noted.size() == 1
                      || String.valueOf(jar.getFileName()).startsWith(each.artifact()))
          .max(Comparator.comparingInt(each -> each.artifact().length()));
    } catch (IOException | IllegalArgumentException e) {
      // The analysis names a jar that cannot be read.
      return Optional.empty();
    }
  }
}
