package dev.sparklint.rules.cluster;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.rules.Doubt;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Tasks read static state that only the driver sets. */
public final class DriverInitializedStatic implements Rule {
  private static final List<String> CONFIGURABLE =
      List.of(
          "com.fasterxml.jackson.databind.ObjectMapper", "org.apache.hadoop.conf.Configuration");

  @Override
  public String id() {
    return "driver-initialized-static";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    boolean forwardsProperties = Words.areUsed(facts.program(), "extraJavaOptions");
    Set<SharedState> read = facts.staticsReadByTasks();
    facts
        .driver()
        .staticWrites()
        .forEach(
            (state, anyWrite) -> {
              if (read.contains(state)
                  && !facts.isSetByTasks(state)
                  && !(state.root() == null && forwardsProperties)
                  && !facts.executorSetup().isSetByPlugin(state)) {
                check(facts, state, anyWrite, report);
              }
            });
  }

  private void check(Facts facts, SharedState state, Site anyWrite, Consumer<Finding> report) {
    Summaries.Query reads =
        new Summaries.Query(
            effect -> effect.kind() == Effect.Kind.STATIC_READ && state.equals(effect.target()),
            site -> !site.is(Circumstance.GUESSED));
    for (Task task : facts.tasks()) {
      Site write = task.driverWrites().get(state);
      Site set = write == null ? anyWrite : write;
      boolean otherKeys = areApart(facts.driver().keysSet(state), task.recorder().keysAsked(state));
      for (Effect read : otherKeys ? List.<Effect>of() : facts.effects(task, reads)) {
        // A static with a default of its own is a hazard only in a job that visibly sets it.
        if ((write != null || !read.mild())
            && !Doubt.isTooRemote(read)
            && !facts.executorSetup().repeats(set, task, read)) {
          report.accept(finding(facts, task, state, read, set));
          break;
        }
      }
    }
  }

  private static boolean areApart(Set<String> set, Set<String> asked) {
    return !asked.isEmpty()
        && !asked.contains("")
        && !set.contains("")
        && Collections.disjoint(set, asked);
  }

  /** The driver may set a library's object up for its own use alone. */
  private static boolean configuresLibraryObject(Facts facts, SharedState state, Effect read) {
    return read.mild()
        && state.key() instanceof FieldShape field
        && field.is(Trait.FINAL)
        && CONFIGURABLE.stream()
            .anyMatch(type -> facts.program().isSubtype(field.type().name(), type));
  }

  private Finding finding(Facts facts, Task task, SharedState state, Effect read, Site write) {
    return Draft.of(
            this,
            facts,
            task,
            read,
            "a task reads " + state.display() + ", which only the driver sets, at " + write.place())
        .level(
            read.guardDepth() <= 1
                    && !write.is(Circumstance.GUESSED)
                    && !configuresLibraryObject(facts, state, read)
                ? Level.ERROR
                : Level.WARNING)
        .subject(state.display())
        .through(List.of(new Step("set on the driver", write.place())))
        .consequence(
            "executors have their own JVMs, where it "
                + (read.mild() ? "keeps its default" : "is null")
                + "; local mode has one JVM and hides this")
        .fix(
            "copy the value to a local variable or a field of the function, or broadcast it; or set it up lazily in code that tasks run too");
  }
}
