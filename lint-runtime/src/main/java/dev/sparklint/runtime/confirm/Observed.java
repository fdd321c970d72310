package dev.sparklint.runtime.confirm;

import dev.sparklint.runtime.agent.ForcedRetries;
import dev.sparklint.runtime.events.Branch;
import dev.sparklint.runtime.events.EventLog;
import dev.sparklint.runtime.events.EventReader;
import dev.sparklint.runtime.events.Failure;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.Listener;
import dev.sparklint.runtime.events.NotAnEventLogException;
import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import dev.sparklint.runtime.probes.Point;
import dev.sparklint.runtime.probes.Recording;
import dev.sparklint.runtime.probes.Sample;
import dev.sparklint.runtime.skew.Recomputed;
import dev.sparklint.runtime.skew.Repeats;
import dev.sparklint.runtime.skew.Spread;
import dev.sparklint.runtime.spark.JobRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/** All that one run showed, in its output, its event logs and its probes. */
final class Observed implements Listener {
  private static final int MOST_FAILURES = 100;
  private static final String UNCAUGHT = "Exception in thread \"main\" ";
  private static final Pattern LOG_LINE = Pattern.compile("(?m)^\\d\\d:\\d\\d:\\d\\d [A-Z]+ ");

  /** A closure that is refused starts no job, so only the driver's own output has it. */
  private static final Pattern DRIVER_TRACE =
      Pattern.compile(
          "(?m)^(?=" + UNCAUGHT + "|org.apache.spark.SparkException: Task not serializable)");

  /** The tasks that read one shuffle. */
  record Read(int stage, List<Task> tasks) {
    long most() {
      return Spread.of(tasks, Task::records).most();
    }
  }

  final String where;
  final OptionalInt exitCode;
  final String stdout;
  final List<String> applications = new ArrayList<>();
  final List<Recomputed> recomputed = new ArrayList<>();
  final Map<ShuffleSource, Read> shuffles = new LinkedHashMap<>();

  /** The actions that ran a stage. */
  final Set<List<Frame>> actions = new HashSet<>();

  final Recording probes;

  /** The exception that ended the driver, if one did. */
  final Optional<Failure> fatal;

  private final Map<Object, Failure> failures = new LinkedHashMap<>();
  private final Map<List<Integer>, Task> succeeded = new HashMap<>();
  private Repeats repeats = new Repeats(Path.of(""), recomputed::add);

  private Observed(
      String where, OptionalInt exitCode, String stdout, String stderr, Recording probes) {
    this.where = where;
    this.exitCode = exitCode;
    this.stdout = stdout;
    this.probes = probes;
    int uncaught = stderr.lastIndexOf(UNCAUGHT);
    this.fatal =
        uncaught < 0
            ? Optional.empty()
            : Optional.of(new Failure(traceAtStartOf(stderr.substring(uncaught))));
  }

  private static String traceAtStartOf(String stderr) {
    return LOG_LINE.split(stderr.replace(UNCAUGHT, ""), 2)[0];
  }

  /** Of a run that could not be started. */
  static Observed none(Recording nothing) {
    return new Observed("", OptionalInt.empty(), "", "", nothing);
  }

  /** Takes a phrase for the master, such as "on the cluster". */
  static Observed of(String where, JobRun run, Recording probes) throws IOException {
    String stderr = run.stderr().text();
    Observed seen = new Observed(where, run.exitCode(), run.stdout().text(), stderr, probes);
    EventLog.forEachAt(run.eventLogs(), seen::read);
    boolean jobsFailed = !seen.failures.isEmpty();
    DRIVER_TRACE
        .splitAsStream("\n" + stderr)
        .skip(1)
        .map(Observed::traceAtStartOf)
        .filter(trace -> !(jobsFailed && trace.contains("Job aborted due to stage failure")))
        .forEach(trace -> seen.failure(new Failure(trace)));
    return seen;
  }

  private void read(EventLog log) {
    repeats = new Repeats(log.path(), recomputed::add);
    try {
      EventReader.read(log, this);
      repeats.finish();
    } catch (NotAnEventLogException neverFlushed) {
      // The job was killed early, which its exit code says.
    }
  }

  /** Whether executors in JVMs of their own ran it. */
  boolean wasDistributed() {
    return !applications.isEmpty() && !wentLocal();
  }

  /** What the sample's task read from inputs and shuffles; 0 if the log does not say. */
  long rowsOf(Sample sample) {
    return taskOf(sample).map(task -> task.records() + task.inputRecords()).orElse(0L);
  }

  /** Whether the attempt that succeeded began only after the sample's. */
  boolean isOfFailedAttempt(Sample sample) {
    return taskOf(sample).filter(task -> sample.end() < task.launched()).isPresent();
  }

  private Optional<Task> taskOf(Sample sample) {
    return Optional.ofNullable(succeeded.get(List.of(sample.stage(), sample.partition())));
  }

  /** The same run as one finding sees it. A helper's probe also counts what other callers did. */
  Observed within(List<Point> entry) {
    Observed part = new Observed(where, exitCode, stdout, "", probes.inAttemptsOf(entry));
    part.applications.addAll(applications);
    part.succeeded.putAll(succeeded);
    return part;
  }

  boolean succeeded() {
    return exitCode.equals(OptionalInt.of(0));
  }

  /** Whether some context of the job ran in one JVM, whatever master it was given. */
  boolean wentLocal() {
    return applications.stream().anyMatch(id -> id.startsWith("local-"));
  }

  Collection<Failure> failures() {
    return failures.values();
  }

  @Override
  public void application(String id) {
    applications.add(id);
  }

  @Override
  public void stage(Stage stage) {
    repeats.add(stage);
    actions.add(stage.action());
    stage.scans().forEach(scanned -> actions.add(scanned.scan().action()));
    stage.tasks().forEach(task -> succeeded.put(List.of(stage.id(), task.partition()), task));
    for (Branch branch : stage.branches()) {
      if (branch.source() != null
          && stage.completed()
          && stage.whole()
          && !branch.tasks().isEmpty()
          && (branch.reading() == null || branch.reading().mode() != Reading.Mode.BY_MAPPER)) {
        shuffles.merge(
            branch.source(),
            new Read(stage.id(), branch.tasks()),
            (one, other) -> other.most() > one.most() ? other : one);
      }
    }
  }

  /** Many tasks fail in one way, each with its own record in the message. */
  @Override
  public void failure(Failure failure) {
    if (failures.size() < MOST_FAILURES && !failure.headline().contains(ForcedRetries.MESSAGE)) {
      failures.putIfAbsent(
          List.of(failure.kind(), failure.frames().isEmpty() ? failure.stage() : List.of()),
          failure);
    }
  }
}
