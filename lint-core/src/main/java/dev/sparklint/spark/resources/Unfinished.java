package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Buffer;
import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the writes that a task leaves in a buffer. */
final class Unfinished {
  private final Knowledge knowledge;
  private final Lives lives;

  Unfinished(Knowledge knowledge, Lives lives) {
    this.knowledge = knowledge;
    this.lives = lives;
  }

  /** Call once the task has ended. */
  void report(Consumer<Effect> effects) {
    Set<Instance> covered = new HashSet<>();
    List<Life> all = new ArrayList<>(lives.all());
    // The outermost of several layers was made last, and stands for the others.
    Collections.reverse(all);
    for (Life life : all) {
      Buffer buffer = knowledge.buffer(life.object.type().name());
      Origin.Call opened = life.begun != null ? life.begun : life.object.call();
      if (buffer == null
          || opened == null
          || life.fills.isEmpty()
          || !isOwn(life)
          || covered.contains(life.object)) {
        continue;
      }
      List<Site> finishes =
          life.finishes.stream()
              .filter(site -> !site.is(Circumstance.RECOVERING) || site.is(Circumstance.DEFERRED))
              .toList();
      if (finishes.isEmpty() || missesTail(life, opened.site(), finishes)) {
        Origin.Call fill = life.fills.get(0);
        Set<Effect.Sign> signs = EnumSet.noneOf(Effect.Sign.class);
        if (buffer.background()) {
          signs.add(Effect.Sign.SENDS_IN_BACKGROUND);
        }
        if (!finishes.isEmpty()) {
          signs.add(Effect.Sign.TAIL_ONLY);
        }
        covered.addAll(lives.layers(life.object));
        effects.accept(
            new Effect(
                Effect.Kind.UNFINISHED_WRITE,
                opened.method().display(),
                buffer.what(),
                opened.site(),
                new Effect.Unfinished(
                    new Step(fill.method().display(), fill.site().place()),
                    buffer.finishedBy().get(0) + "()"),
                signs));
      }
    }
  }

  /** Whether it, and all that it writes to, was made by this task and ends with it. */
  private boolean isOwn(Life life) {
    return !life.escaped
        && lives.endsWithTask(life.object)
        && lives.layers(life.object).stream()
            .allMatch(
                layer ->
                    layer.execution().isTask()
                        && layer.call() != null
                        && layer.call().known().flow() == null);
  }

  /** It is finished only every so many records, and nothing asks whether the last has come. */
  private boolean missesTail(Life life, Site opened, List<Site> finishes) {
    long fillGuards =
        life.fills.stream().mapToLong(fill -> guards(fill.site())).max().orElseThrow();
    return !opened.is(Circumstance.PER_RECORD)
        && !life.pending.onThisPath(Boolean.class).isEmpty()
        && finishes.stream()
            .allMatch(site -> site.is(Circumstance.PER_RECORD) && guards(site) > fillGuards)
        && lives.conditions.stream().noneMatch(Unfinished::mayAskForLast)
        && lives.conditions.stream().anyMatch(Unfinished::countsRecords);
  }

  private static boolean countsRecords(Value test) {
    return Terms.findInfluence(
            test,
            each ->
                each instanceof Instance count
                    && count.origin() instanceof Origin.Computed step
                    && (step.operator() == Operator.INCREASE
                        || step.operator() == Operator.REMAINDER))
        != null;
  }

  private static long guards(Site site) {
    return site.stack().stream().filter(Site::guarded).count();
  }

  /**
   * It asks the iterator, or compares a count with something that the task has looked up, such as a
   * size.
   */
  private static boolean mayAskForLast(Value test) {
    boolean counts = countsRecords(test);
    return Terms.findInfluence(
            test,
            each ->
                each.any(
                    asked ->
                        asked.isResultOf(Tag.ASKS_FOR_MORE)
                            || (counts
                                && asked.execution().isTask()
                                && (asked.call() != null
                                    || asked.origin() instanceof Origin.TaskInput))),
            each ->
                !each.any(
                    part ->
                        part.origin() instanceof Origin.Computed period
                            && period.operator() == Operator.REMAINDER))
        != null;
  }
}
