package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Operator;
import dev.sparklint.spark.effects.Owner;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Finds where a task closes what the other tasks of its JVM use too. */
final class SharedCloses {
  private final Knowledge knowledge;
  private final Lives lives;

  SharedCloses(Knowledge knowledge, Lives lives) {
    this.knowledge = knowledge;
    this.lives = lives;
  }

  /** Call once the task has ended. */
  void report(Consumer<Effect> effects) {
    for (Life life : lives.all()) {
      for (Life.Close close : life.closes) {
        Site site = close.site();
        // A shutdown hook is deferred, a handler recovers, and a listener for the task's end is
        // both.
        if (!close.sure() || site.is(Circumstance.DEFERRED) != site.is(Circumstance.RECOVERING)) {
          continue;
        }
        if (life.object.isResultOf(Tag.CACHED_PER_JVM) && !isCacheOff(life.object)) {
          effects.accept(
              new Effect(
                  Effect.Kind.SHARED_CLOSE,
                  close.what(),
                  "the file system that Hadoop caches for the JVM",
                  site,
                  null,
                  Set.of(Effect.Sign.FROM_CACHE)));
        } else if (isShared(life) && !(site.is(Circumstance.CONDITIONAL) && isByCount())) {
          String what =
              lives.ownerOf(life.object) instanceof Owner.Static shared
                  ? shared.state().display()
                  : "a part of a broadcast value";
          effects.accept(
              new Effect(
                  Effect.Kind.SHARED_CLOSE,
                  close.what(),
                  what,
                  site,
                  null,
                  mayBeOpenedAgain(life) ? Set.of(Effect.Sign.ALSO_ASSIGNED) : Set.of()));
        }
      }
    }
  }

  /** What is taken out of a container may be a lease. */
  private boolean isShared(Life life) {
    Owner owner = lives.ownerOf(life.object);
    Instance.Holder holder = life.object.holder();
    return (owner instanceof Owner.Static || owner instanceof Owner.Broadcast)
        && holder != null
        && holder.field() != null
        && (owner instanceof Owner.Broadcast
            || life.object.accessPath().stream()
                .allMatch(each -> each.holder() != null && each.holder().field() != null))
        && !knowledge.is(life.object.type().name(), Tag.SURVIVES_CLOSE)
        && (life.spoiled.isEmpty() || life.uses.stream().anyMatch(life::spoils));
  }

  /** The last user may be the one to close it. */
  private boolean isByCount() {
    return lives.conditions.stream()
        .anyMatch(test -> Terms.findInfluence(test, each -> each.any(this::isCount)) != null);
  }

  private boolean isCount(Instance value) {
    return (value.origin() instanceof Origin.Computed step
            && step.operator() == Operator.ACCUMULATE)
        || knowledge.is(value.type().name(), Tag.ATOMIC);
  }

  private boolean mayBeOpenedAgain(Life life) {
    boolean replaced =
        life.object.accessPath().stream()
            .map(Instance::holder)
            .anyMatch(holder -> holder != null && lives.reassigned.contains(holder.field()));
    return replaced
        || lives.conditions.stream()
            .anyMatch(
                test ->
                    Terms.findInfluence(test, each -> each.any(answer -> asksAbout(answer, life)))
                        != null);
  }

  /** As {@code isClosed()} does, of whichever object is in the same field. */
  private static boolean asksAbout(Instance answer, Life life) {
    Origin.Call question = answer.call();
    return question != null
        && question.receiver() != null
        && answer.type().isBoolean()
        && question.receiver().any(asked -> Objects.equals(asked.holder(), life.object.holder()));
  }

  private static boolean isCacheOff(Instance fileSystem) {
    return Terms.find(
            List.of(fileSystem),
            setting -> Texts.of(setting).endsWith(Facts.Setting.NO_FILE_SYSTEM_CACHE))
        != null;
  }
}
