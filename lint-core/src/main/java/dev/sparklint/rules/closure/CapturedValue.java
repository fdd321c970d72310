package dev.sparklint.rules.closure;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Link;
import dev.sparklint.facts.Link.Mark;
import dev.sparklint.facts.Verdict;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.function.Consumer;

/** A shipped function is, or holds, some other value that does not serialize. */
public final class CapturedValue implements Rule {
  @Override
  public String id() {
    return "captured-value";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (BadCapture capture : BadCapture.all(facts)) {
      if (capture.receiver().isEmpty()) {
        report.accept(finding(capture));
      }
    }
  }

  private Draft finding(BadCapture capture) {
    Link held = capture.capture();
    String fate = capture.fate();
    if (held == null || held.name().isEmpty() || held.kind() == Link.Kind.WRITTEN) {
      return capture
          .draft(
              this,
              capture.noun()
                  + " goes to the executors but cannot be "
                  + fate
                  + ": "
                  + capture.task().verdict().problem())
          .subject(capture.culprit().type())
          .offering(held == null ? capture.task().verdict().remedy() : null)
          .fix(advice(capture), adviceForPython(capture));
    }
    if (capture.culprit().is(Mark.RETURN_TARGET)) {
      return capture
          .draft(
              this, capture.noun() + " returns from the method around it, which runs on the driver")
          .subject(capture.culprit().name())
          .consequence(
              "Spark rejects the function at "
                  + capture.task().operatorName()
                  + ", in local mode too")
          .fix(
              "make the value the function's last expression; to stop at the first match, use filter() and take(1)");
    }
    boolean variable = held.kind() == Link.Kind.VARIABLE;
    return capture
        .draft(
            this,
            capture.noun()
                + (variable
                    ? " captures "
                    : capture.wording().pick(" has the field ", " has the attribute "))
                + held.shownName()
                + ", which cannot be "
                + fate)
        .subject(held.name())
        .source(held.declaredType().equals(held.type()) ? null : held.made())
        .cause(variable && held.use() != null ? new Step("captured here", held.use()) : null)
        .fix(advice(capture), adviceForPython(capture));
  }

  private static String adviceForPython(BadCapture capture) {
    if (capture.failsOnRead()) {
      return "move the cached function to a module that the workers can import";
    } else if (capture.culprit().is(Mark.DRIVER_ONLY)) {
      return "name it only in the driver's code, and give the task plain values or a broadcast";
    }
    return switch (capture.culprit().type()) {
      case "Column", "WindowSpec" ->
          "a task works on values, not on columns: compute the column outside, and pass it in with the row";
      case "JavaObject" -> "a worker cannot reach Java objects: use a Python library in the task";
      default -> buildingIt(capture);
    };
  }

  private static String buildingIt(BadCapture capture) {
    return "ship only the settings for the "
        + capture.culprit().type()
        + ", and build it "
        + capture.insideTheTask();
  }

  private static String advice(BadCapture capture) {
    Link culprit = capture.culprit();
    String type = culprit.type();
    if (capture.failsOnRead()) {
      return capture.task().verdict().answer() == Verdict.Answer.NO_CONSTRUCTOR
          ? "add the missing constructor, or make the superclass Serializable"
          : "build the " + type + " inside the task, or change it so that it can be read back";
    } else if (capture.isScala() && culprit.is(Mark.LIBRARY_PRIVATE)) {
      return "copy it into a collection before the call, with toList or map(identity)";
    } else if (culprit.is(Mark.CLOSURE)) {
      String which =
          culprit.made() == null ? "it" : "the " + culprit.noun() + " at " + culprit.made();
      return "cast "
          + which
          + " to ("
          + type
          + " & Serializable), with the type arguments if it has any, or use a class that implements both";
    } else if (culprit.is(Mark.MAP_ENTRIES)) {
      return "copy the key and the value to local variables, or the map into a new HashMap";
    } else if (culprit.is(Mark.VIEW)) {
      return "copy the view into a new ArrayList or HashSet before the call";
    } else if (culprit.is(Mark.ACCUMULATOR)) {
      return "pass it to SparkContext.register() first";
    } else if (culprit.is(Mark.OWN_PLAIN_CLASS)) {
      return "make "
          + type
          + " Serializable if it is plain data; otherwise build it "
          + capture.insideTheTask();
    }
    return buildingIt(capture);
  }
}
