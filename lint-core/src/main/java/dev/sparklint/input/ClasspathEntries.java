package dev.sparklint.input;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * The usable part of a classpath.
 *
 * @param problems a sentence for each entry that was left out
 */
public record ClasspathEntries(List<Path> entries, List<String> problems) {
  /** One class from Spark's core, and one from the SQL API that Connect clients have alone. */
  private static final List<String> SPARK_CLASSES =
      List.of("org/apache/spark/SparkContext.class", "org/apache/spark/sql/Dataset.class");

  /** Splits a classpath as {@code java} does: {@code dir/*} stands for the jars in that folder. */
  public static List<Path> parse(String classpath, Path workingFolder) {
    return Pattern.compile(File.pathSeparator, Pattern.LITERAL)
        .splitAsStream(classpath)
        .filter(entry -> !entry.isBlank())
        .flatMap(entry -> expand(entry, workingFolder).stream())
        .toList();
  }

  /** Entries with Spark in their name are tried first, so that it seldom takes more than one. */
  public static boolean hasSpark(List<Path> entries) {
    return entries.stream()
        .sorted(
            Comparator.comparing(
                entry -> !String.valueOf(entry.getFileName()).startsWith("spark-")))
        .anyMatch(ClasspathEntries::holdsSpark);
  }

  public static ClasspathEntries inspect(List<Path> requested) {
    List<Path> entries = new ArrayList<>();
    List<String> problems = new ArrayList<>();

    for (Path entry : requested.stream().distinct().toList()) {
      if (Files.exists(entry)) {
        entries.add(entry);
      } else {
        problems.add("classpath entry " + entry + " was left out: no such file or directory");
      }
    }
    return new ClasspathEntries(List.copyOf(entries), List.copyOf(problems));
  }

  private static List<Path> expand(String entry, Path workingFolder) {
    if (!entry.equals("*") && !entry.endsWith("/*") && !entry.endsWith(File.separator + "*")) {
      return List.of(workingFolder.resolve(entry));
    }
    Path folder = workingFolder.resolve(entry.substring(0, entry.length() - 1));
    if (!Files.isDirectory(folder)) {
      return List.of(folder);
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new InputException("read", folder, e);
    }
  }

  private static boolean holdsSpark(Path entry) {
    if (Files.isDirectory(entry)) {
      return SPARK_CLASSES.stream().anyMatch(name -> Files.exists(entry.resolve(name)));
    }
    try (ZipFile jar = new ZipFile(entry.toFile())) {
      return SPARK_CLASSES.stream().anyMatch(name -> jar.getEntry(name) != null);
    } catch (IOException e) {
      return false;
    }
  }
}
