package dev.sparklint.rules.closure;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.findings.Finding;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Variable;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Link;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.Optional;
import java.util.function.Consumer;

/** A shipped function is, or holds, some other value that does not serialize. */
public final class CapturedValue implements Rule {
  @Override
  public String id() {
    return "captured-value";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (BadCapture capture : BadCapture.all(facts)) {
      if (capture.receiver().isEmpty()) {
        report.accept(finding(capture));
      }
    }
  }

  private Finding finding(BadCapture capture) {
    Link held = capture.capture();
    String fate = capture.task().verdict().failsOnRead() ? "read back" : "serialized";
    if (held == null || held.name().isEmpty() || held.kind() == Link.Kind.WRITTEN) {
      return capture
          .draft(
              this,
              capture.noun()
                  + " goes to the executors but cannot be "
                  + fate
                  + ": "
                  + capture.task().verdict().problem())
          .subject(capture.typeOf(capture.culprit()))
          .offering(
              held == null
                  ? new Rewrites(capture.facts()).toSerialize(capture.culprit().value())
                  : Optional.empty())
          .fix(advice(capture));
    }
    if (capture.culprit().name().equals(Variable.RETURN_TARGET)) {
      return capture
          .draft(
              this, capture.noun() + " returns from the method around it, which runs on the driver")
          .subject(Variable.RETURN_TARGET)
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
                + (variable ? " captures " : " has the field ")
                + held.shownName()
                + ", which cannot be "
                + fate)
        .subject(held.name())
        .cause(variable && held.place() != null ? new Step("captured here", held.place()) : null)
        .fix(advice(capture));
  }

  private static String advice(BadCapture capture) {
    Link culprit = capture.culprit();
    Instance value = culprit.value();
    String type = capture.typeOf(culprit);
    ClassShape shape = capture.facts().program().find(value.type().name());
    Flow flow = value.origin() instanceof Origin.Call call ? call.known().flow() : null;
    if (capture.task().verdict().failsOnRead()) {
      return capture.task().verdict().problem().contains("constructor")
          ? "add the missing constructor, or make the superclass Serializable"
          : "build the " + type + " inside the task, or change it so that it can be read back";
    } else if (capture.task().place().file().isScala()
        && flow != null
        && flow.serializes() == Flow.Serializes.NO) {
      return "copy it into a collection before the call, with toList or map(identity)";
    } else if (value.origin() instanceof Origin.Closure) {
      return "cast it to (" + type + " & Serializable), or use a class that implements both";
    } else if (flow != null && flow.returns() == Flow.Returns.ENTRIES) {
      return "copy the key and the value to local variables, or the map into a new HashMap";
    } else if (flow != null && flow.returns() == Flow.Returns.VIEW) {
      return "copy the view into a new ArrayList or HashSet before the call";
    } else if (capture.facts().knowledge().role(value.type().name()) == TypeFact.Role.ACCUMULATOR) {
      return "pass it to SparkContext.register() first";
    } else if (shape != null
        && shape.hasCode()
        && !capture.facts().program().isSubtype(shape.name(), Program.SERIALIZABLE)) {
      return "make "
          + type
          + " Serializable if it is plain data; otherwise build it "
          + capture.insideTheTask();
    }
    return "ship only the settings for the " + type + ", and build it " + capture.insideTheTask();
  }
}
