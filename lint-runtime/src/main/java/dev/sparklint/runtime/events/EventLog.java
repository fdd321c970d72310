package dev.sparklint.runtime.events;

import dev.sparklint.input.InputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * The log of one application.
 *
 * @param path a file, or the folder of a rolling log; it may lie in a zip
 * @param files its parts, oldest first
 * @param onDisk the path, or the zip that holds it
 */
public record EventLog(Path path, List<Path> files, Path onDisk) {
  static final String COMPACTED = ".compact";
  static final String IN_PROGRESS = ".inprogress";

  private static final int DEEPEST_FOLDER = 6;
  private static final Pattern NAME =
      Pattern.compile("(app|local)-\\d|application_\\d|spark-\\p{XDigit}{8}|eventlog");
  private static final Pattern PART = Pattern.compile("events_\\d{1,18}_.+");

  /** Databricks writes to {@code eventlog}, and rolls that over into files named by their time. */
  private static final Pattern DATED_PART =
      Pattern.compile("eventlog(-\\d{4}-\\d\\d-\\d\\d--[\\d-]+)?(\\.gz)?");

  /**
   * Gives the log at {@code path}, or each one in that folder or zip. It is valid during the call.
   */
  public static void forEachAt(Path path, Consumer<EventLog> action) {
    try {
      visit(path, null, 0, action);
    } catch (IOException e) {
      throw new InputException("read", path, e);
    }
  }

  private static void visit(Path path, @Nullable Path zip, int depth, Consumer<EventLog> action)
      throws IOException {
    Path onDisk = Objects.requireNonNullElse(zip, path);
    if (!Files.isDirectory(path)) {
      if (zip == null && nameOf(path).endsWith(".zip")) {
        visitZip(path, action);
      } else if (depth <= 1 || NAME.matcher(nameOf(path)).lookingAt()) {
        action.accept(new EventLog(path, List.of(path), onDisk));
      }
      return;
    }
    List<Path> entries = depth < DEEPEST_FOLDER ? entriesOf(path) : List.of();
    List<Path> parts = partsAmong(entries);
    if (!parts.isEmpty()) {
      action.accept(new EventLog(path, parts, onDisk));
    }
    for (Path entry : entries) {
      String name = nameOf(entry);
      if (!parts.contains(entry)
          && !PART.matcher(name).matches()
          && !name.startsWith("appstatus_")) {
        visit(entry, zip, depth + 1, action);
      }
    }
  }

  private static void visitZip(Path zip, Consumer<EventLog> action) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(zip)) {
      visit(entries.getPath("/"), zip, 0, action);
    } catch (ZipException | ProviderNotFoundException damaged) {
      // Read as a log, it is then refused or named like any other file that is none.
      action.accept(new EventLog(zip, List.of(zip), zip));
    }
  }

  /** Whether Spark or a cluster manager named it, so that it is a log even if it cannot be read. */
  public boolean isNamedLikeOne() {
    return NAME.matcher(nameOf(path).replace("eventLogs-", "")).lookingAt();
  }

  /** A Databricks cluster's log has no mark, and often no end. */
  public boolean mayBeInProgress() {
    String status = nameOf(path).replaceFirst("^eventlog_v2_", "appstatus_") + IN_PROGRESS;
    return nameOf(path).contains(IN_PROGRESS)
        || Files.exists(path.resolve(status))
        || isDated(files.get(0));
  }

  /** For a part of it, the file that a user can find. */
  Path shown(Path part) {
    return path.equals(onDisk) ? part : onDisk;
  }

  boolean lacksPart() {
    if (files.contains(path) || isDated(files.get(0))) {
      return false;
    }
    long first = isCompacted(files.get(0)) ? numberOf(files.get(0)) : 1;
    return numberOf(files.get(files.size() - 1)) - first >= files.size();
  }

  /** A compacted part replaces all that came before it. */
  private static List<Path> partsAmong(List<Path> entries) {
    List<Path> parts =
        entries.stream()
            .filter(file -> PART.matcher(nameOf(file)).matches())
            .sorted(
                Comparator.comparingLong(EventLog::numberOf).thenComparing(EventLog::isCompacted))
            .toList();
    int first = 0;
    for (int i = 0; i < parts.size(); i++) {
      if (isCompacted(parts.get(i))) {
        first = i;
      }
    }
    return parts.isEmpty()
        ? entries.stream()
            .filter(file -> isDated(file) && Files.isRegularFile(file))
            .sorted(Comparator.comparing(file -> !nameOf(file).contains("-")))
            .toList()
        : parts.subList(first, parts.size());
  }

  private static boolean isDated(Path part) {
    return DATED_PART.matcher(nameOf(part)).matches();
  }

  private static boolean isCompacted(Path part) {
    return nameOf(part).contains(COMPACTED);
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
