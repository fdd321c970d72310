package dev.sparklint.rules.effects;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Steps;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A lazy function updates an accumulator. */
public final class AccumulatorInTransformation implements Rule {
  @Override
  public String id() {
    return "accumulator-in-transformation";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      for (Effect update : task.effects(Effect.Kind.ACCUMULATE)) {
        if (task.isLazy()
            && !update.is(Sign.IDEMPOTENT)
            && !update.is(Sign.PRIVATE_TARGET)
            && !update.is(Sign.METRIC)) {
          report.accept(
              finding(task, update)
                  .level(levelOf(task.runs()))
                  .oncePer(task.site(), task.position()));
        }
      }
    }
  }

  private static Level levelOf(Task.Runs runs) {
    List<Task.Read> reads = runs.reads();
    if (runs.countsTwice()) {
      // Code out of sight may be the reader.
      return reads.isEmpty() || reads.stream().anyMatch(Task.Read::doubled)
          ? Level.ERROR
          : Level.NOTE;
    }
    // Spark takes the updates of an action's own stage exactly once.
    boolean mayDrift = !runs.inLastStage() || runs.passes().repeats();
    boolean matters = reads.stream().anyMatch(read -> !read.onlyPrinted());
    return readTooEarly(runs) != null || (mayDrift && matters) ? Level.WARNING : Level.NOTE;
  }

  /** An early read that a later one follows only takes the value before. */
  private static @Nullable Place readTooEarly(Task.Runs runs) {
    List<Task.Read> reads = runs.reads();
    return !reads.isEmpty() && reads.stream().allMatch(Task.Read::tooEarly)
        ? reads.get(0).place()
        : null;
  }

  private Draft finding(Task task, Effect update) {
    Task.Runs runs = task.runs();
    Place early = readTooEarly(runs);
    String message =
        "this accumulator is updated inside "
            + task.operatorName()
            + ", which is lazy"
            + (early == null
                ? Reruns.clause(runs.passes(), update.placeInFunction())
                : ", and the driver reads it at " + early + " before any action has run it");
    return Draft.of(this, task, update, message)
        .assumingIf(
            runs.passes().repeats() && !runs.passes().together().repeats(),
            "the conditions around its actions can hold together")
        .through(early == null ? List.of() : List.of(new Step(Steps.READ_TOO_EARLY, early)))
        .through(Reruns.steps(runs.passes()))
        .consequence(
            (early == null ? "" : "the value that is read has none of these updates; ")
                + "each further action, a sort or lost shuffle output counts the records again, in local mode too; a task retry does not"
                + (runs.persisted() ? "; a cache is no guarantee" : ""))
        .fix(
            "update it in an action such as foreach(), or compute the figure with count() or an aggregate");
  }
}
