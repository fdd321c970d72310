package dev.sparklint.rules.cluster;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Effect.Sign;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Facts.StaticWrite;
import dev.sparklint.facts.SharedState;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Steps;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Step;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Tasks read static state that only the driver sets. */
public final class DriverInitializedStatic implements Rule {
  private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";
  private static final String EXECUTOR_ENVIRONMENT = "spark.executorEnv.";

  @Override
  public String id() {
    return "driver-initialized-static";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (StaticWrite write : facts.staticWrites()) {
      if (!write.onExecutorsToo() && !isForwarded(write, facts)) {
        facts.tasks().forEach(task -> check(task, write, report));
      }
    }
  }

  private void check(Task task, StaticWrite write, Consumer<Draft> report) {
    SharedState state = write.state();
    if (task.writesElsewhere().contains(state)
        || areApart(write.keys(), task.keysAsked().getOrDefault(state, Set.of()))) {
      return;
    }
    Site before = task.writesBefore().get(state);
    for (Effect read : task.effects(Effect.Kind.STATIC_READ)) {
      // A static with a default of its own is a hazard only where the driver sets it first.
      if (state.equals(read.target())
          && (read.is(Sign.HAS_DEFAULT) ? before != null : !read.is(Sign.HAS_FALLBACK))) {
        report.accept(
            finding(task, state, read, before == null ? write.site() : before)
                .assuming(write.assumptions())
                .oncePer(task.site(), task.position(), state));
      }
    }
  }

  private static boolean isForwarded(StaticWrite write, Facts facts) {
    String option = Wording.at(write.site()).pick(EXECUTOR_OPTIONS, EXECUTOR_ENVIRONMENT);
    return write.state().isProperty()
        && facts.settings().stream().anyMatch(setting -> setting.name().startsWith(option));
  }

  private static boolean areApart(Set<String> set, Set<String> asked) {
    return !asked.isEmpty()
        && !asked.contains("")
        && !set.contains("")
        && Collections.disjoint(set, asked);
  }

  private Draft finding(Task task, SharedState state, Effect read, Site write) {
    boolean hasDefault = read.is(Sign.HAS_DEFAULT);
    return Draft.of(
            this,
            task,
            read,
            "a task reads " + state.display() + ", which only the driver sets, at " + write.place())
        .after(write)
        .assumingIf(
            hasDefault && state.configuredObject(),
            "the driver does not set it up for its own use alone")
        .assumingIf(
            !hasDefault && isFallback(read.site()),
            "the task's own state does not keep it from this read")
        .subject(state.display())
        .through(List.of(new Step(Steps.SET_ON_DRIVER, write.place())))
        .consequence(
            state.perThread()
                ? "tasks run on other threads, where it keeps its initial value, in local mode too"
                : "executors have their own JVMs, where it "
                    + (hasDefault ? "keeps its default" : "is null")
                    + "; local mode has one JVM and hides this",
            (state.isProperty()
                    ? "a change to os.environ after the session has started does not reach the workers"
                    : "a worker imports the module afresh, and sees only what the import sets")
                + ", in local mode too")
        .fix(
            "copy the value to a local variable or a field of the function, or broadcast it; or set it up lazily in code that tasks run too",
            state.isProperty()
                ? "read it on the driver and pass the value in, or set spark.executorEnv.NAME when the session is built"
                : "pass the value in as an argument, or broadcast it; or set it up on first use in code that tasks run too");
  }

  /** Behind an open question about what the task was given, and not about its record. */
  private static boolean isFallback(Site read) {
    return read.is(Circumstance.CONDITIONAL)
        && read.is(Circumstance.OCCASIONAL)
        && !read.is(Circumstance.SETTING_UP)
        && read.guardDepth() <= 1;
  }
}
