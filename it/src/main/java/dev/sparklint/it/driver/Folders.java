package dev.sparklint.it.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Folders of text as Spark reads and writes them. They go with the run's temporary folder. */
final class Folders {
  private Folders() {}

  static Path create() throws IOException {
    return Files.createTempDirectory("trial-");
  }

  static Path holding(List<String> rows) throws IOException {
    Path folder = create();
    Files.write(folder.resolve("part-0"), rows);
    return folder;
  }

  /** The data files at any depth, without Spark's checksums and markers. */
  static List<Path> partsIn(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.getFileName().toString().startsWith("part-")).toList();
    }
  }

  /** Sorted, since the order of the files means nothing. */
  static List<String> rowsIn(Path folder) throws IOException {
    List<String> rows = new ArrayList<>();
    for (Path part : partsIn(folder)) {
      rows.addAll(Files.readAllLines(part));
    }
    return rows.stream().sorted().toList();
  }
}
