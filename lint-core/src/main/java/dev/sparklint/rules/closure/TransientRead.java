package dev.sparklint.rules.closure;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.EmptiedField;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Steps;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A task reads a field that deserialization leaves empty. */
public final class TransientRead implements Rule {
  @Override
  public String id() {
    return "transient-read";
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("driver-api-in-task");
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      for (Effect read : task.effects(Effect.Kind.EMPTIED_READ)) {
        if (read.target() instanceof EmptiedField field && !isMeant(task, read, field)) {
          report.accept(
              finding(task, read, field).oncePer(task.site(), task.position(), field.id()));
        }
      }
    }
  }

  /** A number that the task also assigns is a counter or a cache, whose start at zero is meant. */
  private static boolean isMeant(Task task, Effect read, EmptiedField field) {
    return read.is(Sign.NULL_EXPECTED)
        || (field.isPrimitive() && read.is(Sign.ALSO_ASSIGNED))
        || task.setEarlierInStage().contains(field.id());
  }

  private Draft finding(Task task, Effect read, EmptiedField field) {
    String why =
        switch (field.loss()) {
          case TRANSIENT -> "is transient";
          case PLAIN_SUPERCLASS -> "belongs to a superclass that is not Serializable";
          case NOT_READ_EXTERNALLY -> "readExternal() leaves out";
        };
    String arrival =
        field.loss() == Effect.Loss.NOT_READ_EXTERNALLY
            ? ", so it arrives as "
            : " and arrives as ";
    return Draft.of(
            this,
            task,
            read,
            "a task reads "
                + read.what()
                + ", which "
                + Wording.at(task.site())
                    .pick(why + arrival + read.detail(), "__getstate__() leaves out"))
        .assuming(field.assumptions())
        .assumingIf(field.isFlag(), "the flag is not there to tell the copy from the original")
        .through(List.of(new Step(Steps.DECLARED, field.place())))
        .consequence(
            "deserialization does not restore the field or run its initializer, so the task "
                + (field.isPrimitive() ? "silently computes with " + read.detail() : "gets null")
                + "; local mode shows this too, except for broadcast values",
            "unpickling does not run __init__(), so in the task the attribute is missing or None, in local mode too")
        .fix(
            switch (field.loss()) {
              case TRANSIENT ->
                  rebuilding(task, read) + ", or drop transient if it can be serialized";
              case PLAIN_SUPERCLASS -> "make " + field.owner() + " Serializable";
              case NOT_READ_EXTERNALLY ->
                  "write it in writeExternal(), and read it back in readExternal()";
            },
            "build it again in __setstate__()");
  }

  private static String rebuilding(Task task, Effect read) {
    if (read.site().place().file().isScala()) {
      return "make it a @transient lazy val";
    }
    return task.setup() != null
        ? "set it in " + task.setup() + "()"
        : "read it through a getter that builds it on first use";
  }
}
