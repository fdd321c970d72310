package dev.sparklint.rules.closure;

import dev.sparklint.findings.Finding;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Link;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A shipped function carries {@code this} or an outer instance that does not serialize. */
public final class CapturedReceiver implements Rule {
  @Override
  public String id() {
    return "captured-receiver";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (BadCapture capture : BadCapture.all(facts)) {
      capture.receiver().ifPresent(receiver -> report.accept(finding(capture, receiver)));
    }
  }

  private Finding finding(BadCapture capture, Link receiver) {
    String type = capture.typeOf(receiver);
    String fate = capture.task().verdict().failsOnRead() ? "read back" : "serialized";
    Place use = receiver.kind() == Link.Kind.THIS ? receiver.place() : null;
    return capture
        .draft(
            this,
            capture.noun() + " carries the whole " + type + " object, which cannot be " + fate)
        .subject(type)
        .cause(use == null ? null : new Step("needs this", use))
        .offering(new Rewrites(capture.facts()).toDrop(receiver))
        .fix(advice(capture, receiver, use));
  }

  private static String advice(BadCapture capture, Link receiver, @Nullable Place use) {
    boolean scala = capture.task().place().file().isScala();
    Link holder = receiver.parent();
    FieldShape failing = capture.task().failingField();
    if (failing != null) {
      return "a copy of "
          + failing.sourceName()
          + " cannot be serialized either: ship only its settings, in "
          + (receiver.kind() == Link.Kind.THIS
              ? "local variables"
              : scala ? "a top-level class" : "a static nested class")
          + ", and build it "
          + capture.insideTheTask();
    }
    if (scala && receiver.kind() == Link.Kind.OUTER) {
      return "define it in a top-level object or class, or copy the fields that it needs to local vals";
    }
    if (receiver.kind() == Link.Kind.OUTER && holder != null) {
      return adviceForInnerClass(capture, holder);
    }
    boolean field =
        use != null
            && capture.facts().program().field(receiver.value().type().name(), use.text()) != null;
    return field && use != null
        ? "copy " + use.text() + " to a local variable before the call, and use that"
        : "copy the fields that it needs to local variables, and "
            + (scala
                ? "move the methods that it calls to an object"
                : "make the methods that it calls static");
  }

  private static String adviceForInnerClass(BadCapture capture, Link holder) {
    Program program = capture.facts().program();
    ClassShape inner = program.find(holder.value().type().name());
    if (inner != null && inner.is(Trait.ANONYMOUS)) {
      boolean functional =
          inner.interfaces().size() == 1
              && program.abstractMethods(inner.interfaces().get(0)).size() == 1;
      return "use a static nested class"
          + (functional ? ", or a lambda that uses no instance member" : "")
          + "; an anonymous class always keeps its outer instance";
    }
    return "make "
        + capture.typeOf(holder)
        + " a static nested class, and pass what it needs to its constructor";
  }
}
