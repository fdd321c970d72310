package dev.sparklint.runtime.agent;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * What the job's instrumented code calls. Each JVM appends to a file of its own: a line with the id
 * of each probe when it first runs, and a {@link Series} for each task when that ends.
 */
public final class Probe implements TaskCompletionListener {
  /** A resource with the folder for the files, the number of probes, and the project's classes. */
  public static final String SETUP = "spark-lint-probes.txt";

  public static final String EXECUTOR = "executor-";

  private static final List<String> SETUP_LINES = setup();
  private static final Fingerprints FINGERPRINTS = new Fingerprints(Set.copyOf(SETUP_LINES));
  private static final boolean[] RAN = new boolean[Integer.parseInt(SETUP_LINES.get(1))];
  private static final Path FILE =
      Path.of(
          SETUP_LINES.get(0),
          (System.getProperty("sun.java.command", "").contains("ExecutorBackend")
                  ? EXECUTOR
                  : "driver-")
              + ProcessHandle.current().pid());

  private static final ThreadLocal<Probe> OF_THREAD = new ThreadLocal<>();
  private static final Probe OUTSIDE_TASKS = new Probe(null);

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(OUTSIDE_TASKS::flush));
    } catch (IllegalStateException endingAlready) {
      // The lines that run are still written.
    }
  }

  private final @Nullable TaskContext task;
  private final Map<Integer, Series> series = new HashMap<>();

  private Probe(@Nullable TaskContext task) {
    this.task = task;
  }

  /** A line that is not watched. */
  public static void ran(int id) {
    if (!RAN[id]) {
      RAN[id] = true;
      append(id + "\n");
    }
  }

  public static void count(int id) {
    ran(id);
    current().add(id, Fingerprints.OPAQUE, null);
  }

  public static void see(@Nullable Object value, int id) {
    ran(id);
    current().add(id, FINGERPRINTS.of(value), value);
  }

  @Override
  public void onTaskCompletion(TaskContext ended) {
    flush();
  }

  @SuppressWarnings("ReferenceEquality") // A thread runs one task after another.
  private static Probe current() {
    TaskContext task = TaskContext.get();
    if (task == null) {
      return OUTSIDE_TASKS;
    }
    Probe probe = OF_THREAD.get();
    if (probe == null || probe.task != task) {
      probe = new Probe(task);
      OF_THREAD.set(probe);
      task.addTaskCompletionListener(probe);
    }
    return probe;
  }

  private synchronized void add(int id, long fingerprint, @Nullable Object value) {
    series.computeIfAbsent(id, key -> new Series(Fingerprints.describe(value))).add(fingerprint);
  }

  private synchronized void flush() {
    String where =
        task == null
            ? "-1 -1 0"
            : task.stageId() + " " + task.partitionId() + " " + task.taskAttemptId();
    StringBuilder lines = new StringBuilder();
    series.forEach((id, seen) -> lines.append(id + " " + where + " " + seen + "\n"));
    series.clear();
    append(lines.toString());
  }

  /** Not through a channel, which the interruption of a killed task would close. */
  private static synchronized void append(String lines) {
    try (OutputStream out = new FileOutputStream(FILE.toFile(), true)) {
      out.write(lines.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> setup() {
    try (InputStream text = Objects.requireNonNull(Probe.class.getResourceAsStream("/" + SETUP))) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
