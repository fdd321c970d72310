package dev.sparklint.rules.closure;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A task reads a field that deserialization leaves empty. */
public final class TransientRead implements Rule {
  private static final Summaries.Query READS = Summaries.Query.of(Effect.Kind.EMPTIED_READ);

  @Override
  public String id() {
    return "transient-read";
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("driver-api-in-task");
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      Set<FieldShape> reported = new HashSet<>();
      for (Effect read : facts.effects(task, READS)) {
        if (read.target() instanceof FieldShape field
            && !Doubt.isTooRemote(read)
            && !isSetEarlierInStage(facts, task, field)
            && reported.add(field)) {
          report.accept(finding(facts, task, read, field));
        }
      }
    }
  }

  private static boolean isSetEarlierInStage(Facts facts, Task task, FieldShape field) {
    return facts.driver().lineage().earlierInStage(task).stream()
        .anyMatch(earlier -> earlier.recorder().fieldUse().set().contains(field));
  }

  private Finding finding(Facts facts, Task task, Effect read, FieldShape field) {
    boolean isTransient = field.is(Trait.TRANSIENT);
    String why = isTransient ? "is transient" : "belongs to a superclass that is not Serializable";
    return Draft.of(
            this,
            facts,
            task,
            read,
            "a task reads " + field + ", which " + why + " and arrives as " + read.detail())
        // A flag may be transient just to tell the copy from the original.
        .level(
            read.guardDepth() <= 1 && !field.type().equals(TypeRef.BOOLEAN)
                ? Level.ERROR
                : Level.WARNING)
        .through(List.of(new Step("declared here", field.place())))
        .consequence(
            "deserialization does not restore the field or run its initializer, so the task "
                + (field.type().isPrimitive()
                    ? "silently computes with " + read.detail()
                    : "gets null")
                + "; local mode shows this too, except for broadcast values")
        .fix(
            isTransient
                ? (read.site().place().file().isScala()
                        ? "make it a @transient lazy val"
                        : task.setup() != null
                            ? "set it in " + task.setup() + "()"
                            : "read it through a getter that builds it on first use")
                    + ", or drop transient if it can be serialized"
                : "make " + TypeRef.simpleName(field.owner()) + " Serializable");
  }
}
