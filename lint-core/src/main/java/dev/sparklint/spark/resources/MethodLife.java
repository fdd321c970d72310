package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.facts.Effect;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Observers;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Watches a method that lies beyond a task's own trace, for the resources that begin and end in it.
 */
public final class MethodLife implements Summaries.Watcher {
  private final Knowledge knowledge;
  private final Consumer<Effect> effects;
  private final Lives lives;

  public MethodLife(Tracer tracer, Consumer<Effect> effects) {
    this.knowledge = tracer.knowledge();
    this.effects = effects;
    this.lives = new Lives(tracer, false);
  }

  @Override
  public Observer beside(Observer recorder) {
    return new Observers(List.of(recorder, lives));
  }

  @Override
  public void ended(@Nullable Value result) {
    if (result != null) {
      lives.escapeAll(List.of(result));
      new Unfinished(knowledge, lives).report(effects);
      // Whether a static is opened again shows only in the whole task.
      new SharedCloses(knowledge, lives)
          .report(
              close ->
                  Optional.of(close)
                      .filter(each -> each.is(Effect.Sign.FROM_CACHE))
                      .ifPresent(effects));
    }
  }
}
