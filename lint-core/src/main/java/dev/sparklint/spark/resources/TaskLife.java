package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Site;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Observers;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Watches one task from its first call to the end of its result, and reports what it sees as
 * effects.
 */
public final class TaskLife {
  private final Knowledge knowledge;
  private final Consumer<Effect> effects;
  private final Lives lives;
  private final Iterators iterators;
  private final RecordUse records;
  private final EarlyCloses earlyCloses;

  public TaskLife(Tracer tracer, Consumer<Effect> effects) {
    this.knowledge = tracer.knowledge();
    this.effects = effects;
    this.lives = new Lives(tracer, true);
    this.iterators = new Iterators(tracer, effects);
    this.records = new RecordUse(knowledge);
    this.earlyCloses = new EarlyCloses(knowledge, lives);
  }

  public Observer beside(Observer other) {
    return new Observers(List.of(other, lives, iterators, records));
  }

  /** An argument that is a record of the task's input, or an iterator over them. */
  public void given(Value record) {
    records.given(record);
  }

  /** Call before Spark reads the result. */
  public void returned(Value result, Site function) {
    iterators.returned(result, function);
    earlyCloses.returned(result);
    lives.escapeAll(List.of(result));
  }

  /** Gives the first change of a record, if there is one. */
  public RecordUse.@Nullable Change ended() {
    records.report(effects);
    earlyCloses.report(effects);
    new Unfinished(knowledge, lives).report(effects);
    new SharedCloses(knowledge, lives).report(effects);
    return records.change();
  }
}
