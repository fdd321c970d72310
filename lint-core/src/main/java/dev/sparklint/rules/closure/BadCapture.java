package dev.sparklint.rules.closure;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Link;
import dev.sparklint.facts.Link.Mark;
import dev.sparklint.facts.Task;
import dev.sparklint.facts.Verdict;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function that fails to serialize, seen from the function that the user wrote. */
record BadCapture(Task task, List<Link> path, int function) {
  static List<BadCapture> all(Facts facts) {
    return facts.tasks().stream()
        .filter(task -> task.verdict().fails() && !isBetterDescribedAsDriverApi(task))
        .map(BadCapture::of)
        .toList();
  }

  /** A wrapper's own closure only forwards the function that it was given. */
  private static BadCapture of(Task task) {
    List<Link> path = task.verdict().path();
    int function = 0;
    while (function + 1 < path.size()
        && path.get(function).is(Mark.CLOSURE)
        && path.get(function + 1).is(Mark.CLOSURE)
        && path.get(function + 1).kind() == Link.Kind.VARIABLE) {
      function++;
    }
    return new BadCapture(task, path, function);
  }

  private static boolean isBetterDescribedAsDriverApi(Task task) {
    Link culprit = task.verdict().culprit();
    if (task.operator().use() == Task.Use.CHECKPOINTED) {
      // A checkpoint is the one place where a stream may be written.
      return culprit.is(Mark.RDD);
    }
    return culprit.is(Mark.DRIVER_ONLY)
        && task.effects(Effect.Kind.DRIVER_API).stream()
            .anyMatch(use -> use.site().guardDepth() == 0 && !use.site().is(Circumstance.GUESSED));
  }

  /** The link by which the function holds the object that is or leads to the culprit. */
  @Nullable Link capture() {
    return function + 1 < path.size() ? path.get(function + 1) : null;
  }

  Optional<Link> receiver() {
    return path.stream().filter(Link::isReceiver).findFirst();
  }

  Link culprit() {
    return task.verdict().culprit();
  }

  /** The function in a sentence: "this lambda", "this anonymous Function", Python's "parse()". */
  String noun() {
    String noun = path.get(function).noun();
    return wording() == Wording.PYTHON && noun.endsWith("()") ? noun : "this " + noun;
  }

  boolean failsOnRead() {
    return task.verdict().answer() != Verdict.Answer.NOT_WRITTEN;
  }

  /** What cannot be done to it. */
  String fate() {
    return failsOnRead()
        ? wording().pick("read back", "unpickled")
        : wording().pick("serialized", "pickled");
  }

  Wording wording() {
    return Wording.at(task.site());
  }

  boolean isScala() {
    return task.place().file().isScala();
  }

  Draft draft(Rule rule, String message) {
    Link written = path.get(function);
    Place place =
        written.made() != null && written.is(Mark.SEEN_MADE) ? written.made() : task.site().place();
    return new Draft(rule, place, task.site(), message)
        .assuming(task.verdict().assumptions())
        .level(mayStayOnDriver() ? Level.NOTE : Level.ERROR)
        .assumingIf(
            mayStayOnDriver(),
            "the UDF runs in tasks; over rows from a collection Spark runs it on the driver")
        .through(task.verdict().steps())
        .through(List.of(new Step(task.verdict().problem(), null)))
        .consequence(
            consequence(),
            (failsOnRead()
                    ? "every task fails while it unpickles the function"
                    : "PySpark throws PicklingError on the driver, before any task runs it")
                + ", in local mode too");
  }

  /** Code may keep a second form of a UDF for the driver's own rows. */
  private boolean mayStayOnDriver() {
    return task.isUdf()
        && !task.runs().onOtherRows()
        && (task.runs().onLocalRows() || path.stream().anyMatch(link -> link.is(Mark.CHOSEN)));
  }

  /** Where a task can make for itself what cannot be sent to it. */
  String insideTheTask() {
    return task.setup() != null
        ? "in " + task.setup() + "(), which runs on the executor"
        : "inside the task: once a partition, or in "
            + (isScala()
                ? "an object"
                : wording().pick("a static field", "an imported module on first use"));
  }

  private String consequence() {
    Task.Use use = task.operator().use();
    if (failsOnRead()) {
      return "every task fails while it reads the function back, in local mode too";
    } else if (use == Task.Use.CHECKPOINTED) {
      return "checkpointing serializes the function, so the stream fails to start, in local mode too";
    }
    return "Spark throws \"Task not serializable\" "
        + (use == Task.Use.ACTION || use == Task.Use.EAGERLY_SENT
            ? "at " + task.operatorName()
            : "when an action runs it")
        + ", in local mode too";
  }
}
