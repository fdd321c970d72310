package dev.sparklint.rules.closure;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Link;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function that fails to serialize, seen from the function that the user wrote. */
record BadCapture(Facts facts, Task task, List<Link> path, int function) {
  static List<BadCapture> all(Facts facts) {
    return facts.tasks().stream()
        .filter(task -> task.verdict().fails() && !isBetterDescribedAsDriverApi(facts, task))
        .map(task -> of(facts, task))
        .toList();
  }

  /** A wrapper's own closure only forwards the function that it was given. */
  private static BadCapture of(Facts facts, Task task) {
    List<Link> path = task.verdict().path();
    int function = 0;
    while (function + 1 < path.size()
        && isClosure(path.get(function))
        && isClosure(path.get(function + 1))
        && path.get(function + 1).kind() == Link.Kind.VARIABLE) {
      function++;
    }
    return new BadCapture(facts, task, path, function);
  }

  private static boolean isBetterDescribedAsDriverApi(Facts facts, Task task) {
    Link culprit = Objects.requireNonNull(task.verdict().culprit());
    TypeFact.Role role = facts.knowledge().role(culprit.value().type().name());
    if (task.operator().code() == SparkOperator.Code.CHECKPOINTED) {
      // A checkpoint is the one place where a stream may be written.
      return role == TypeFact.Role.RDD;
    }
    return role != null
        && role.isDriverOnly()
        && facts.effects(task, DriverApiInTask.USES).stream()
            .anyMatch(use -> use.guardDepth() == 0);
  }

  private static boolean isClosure(Link link) {
    return link.value().origin() instanceof Origin.Closure;
  }

  /** The link by which the function holds the object that is or leads to the culprit. */
  @Nullable Link capture() {
    return function + 1 < path.size() ? path.get(function + 1) : null;
  }

  Optional<Link> receiver() {
    return path.stream().filter(Link::isReceiver).findFirst();
  }

  Link culprit() {
    return path.get(path.size() - 1);
  }

  String typeOf(Link link) {
    return facts.program().display(link.value().type());
  }

  /** The function in a sentence: "this lambda", "this anonymous Function". */
  String noun() {
    Link link = path.get(function);
    return "this "
        + (link.value().origin() instanceof Origin.Closure closure
            ? closure.code().body().display()
            : typeOf(link));
  }

  Draft draft(Rule rule, String message) {
    Instance written = path.get(function).value();
    Place place =
        written.place() != null && (written.isExact() || written.call() != null)
            ? written.place()
            : task.call().site().place();
    List<Step> steps = new ArrayList<>(task.verdict().describe(facts.program()));
    steps.add(new Step(task.verdict().problem(), null));
    return Draft.at(rule, facts, place, task.call().site(), message)
        .through(steps)
        .consequence(consequence());
  }

  /** Where a task can make for itself what cannot be sent to it. */
  String insideTheTask() {
    return task.setup() != null
        ? "in " + task.setup() + "(), which runs on the executor"
        : "inside the task: once a partition, or in "
            + (task.place().file().isScala() ? "an object" : "a static field");
  }

  private String consequence() {
    if (task.verdict().failsOnRead()) {
      return "every task fails while it reads the function back, in local mode too";
    } else if (task.operator().code() == SparkOperator.Code.CHECKPOINTED) {
      return "checkpointing serializes the function, so the stream fails to start, in local mode too";
    }
    boolean atCall =
        task.operator().isAction()
            || (facts.knowledge().role(task.call().method().owner()) == TypeFact.Role.RDD
                && task.operator().shuffle() == null);
    return "Spark throws \"Task not serializable\" "
        + (atCall ? "at " + task.operatorName() : "when an action runs it")
        + ", in local mode too";
  }
}
