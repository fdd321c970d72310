package dev.sparklint.runtime.events;

import dev.sparklint.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The log of one application.
 *
 * @param path a file, or the folder of a rolling log
 * @param files its parts, oldest first
 */
public record EventLog(Path path, List<Path> files) {
  static final String COMPACTED = ".compact";

  static final String IN_PROGRESS = ".inprogress";
  private static final Pattern NAME =
      Pattern.compile("(app|local)-\\d|application_\\d|spark-\\p{XDigit}{8}|eventlog");
  private static final Pattern PART = Pattern.compile("events_\\d{1,18}_.+");

  /** The log at {@code path}, or those directly inside it if it is a folder of many. */
  public static List<EventLog> at(Path path) {
    try {
      if (!Files.isDirectory(path) || !partsIn(path).isEmpty()) {
        return List.of(of(path));
      }
      Stream.Builder<EventLog> logs = Stream.builder();
      for (Path entry : entriesOf(path)) {
        logs.add(of(entry));
      }
      return logs.build().toList();
    } catch (IOException e) {
      throw new InputException("read", path, e);
    }
  }

  /** Whether Spark or a cluster manager named it, so that it is a log even if it cannot be read. */
  public boolean isNamedLikeOne() {
    return NAME.matcher(nameOf(path)).lookingAt();
  }

  public boolean isInProgress() {
    String status = nameOf(path).replaceFirst("^eventlog_v2_", "appstatus_") + IN_PROGRESS;
    return nameOf(path).endsWith(IN_PROGRESS) || Files.exists(path.resolve(status));
  }

  boolean lacksPart() {
    if (files.isEmpty() || files.contains(path)) {
      return false;
    }
    long first = nameOf(files.get(0)).endsWith(COMPACTED) ? numberOf(files.get(0)) : 1;
    return numberOf(files.get(files.size() - 1)) - first >= files.size();
  }

  private static EventLog of(Path path) throws IOException {
    return new EventLog(path, Files.isDirectory(path) ? partsIn(path) : List.of(path));
  }

  /** A compacted part replaces all that came before it. */
  private static List<Path> partsIn(Path folder) throws IOException {
    List<Path> parts =
        entriesOf(folder).stream()
            .filter(file -> PART.matcher(nameOf(file)).matches())
            .sorted(Comparator.comparingLong(EventLog::numberOf).thenComparing(EventLog::nameOf))
            .toList();
    int first = 0;
    for (int i = 0; i < parts.size(); i++) {
      if (nameOf(parts.get(i)).endsWith(COMPACTED)) {
        first = i;
      }
    }
    return parts.subList(first, parts.size());
  }

  private static long numberOf(Path part) {
    return Long.parseLong(nameOf(part).split("_", 3)[1]);
  }

  private static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !nameOf(entry).startsWith(".")).sorted().toList();
    }
  }

  static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
