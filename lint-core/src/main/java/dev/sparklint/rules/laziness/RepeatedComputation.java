package dev.sparklint.rules.laziness;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Laziness;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Costly work that is not cached runs for several actions. */
public final class RepeatedComputation implements Rule {
  @Override
  public String id() {
    return "repeated-computation";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Laziness.Recomputation repeated : facts.laziness().recomputations()) {
      Passes passes = repeated.passes();
      Set<Action> actions = passes.all().stream().map(Pass::action).collect(Collectors.toSet());
      boolean matters =
          repeated.costly()
              && !mostlyShows(passes)
              && (passes.areMany()
                  || (repeated.data() == Laziness.Data.BATCH && passes.count() > 1));
      boolean meantToBeCached =
          facts.laziness().wastedCaches().stream()
              .anyMatch(cache -> cache.actions().containsAll(actions));
      if (!meantToBeCached && (matters || !doesWorseThanCost(facts, passes))) {
        report.accept(finding(repeated).level(matters ? Level.WARNING : Level.NOTE));
      }
    }
  }

  /** Whoever prints tables is still looking at the data. */
  private static boolean mostlyShows(Passes passes) {
    return !new Passes(
            passes.all().stream().filter(pass -> !pass.action().name().equals("show()")).toList())
        .repeats();
  }

  /** Another rule then tells of the same two passes. */
  private static boolean doesWorseThanCost(Facts facts, Passes passes) {
    Set<Place> actions =
        passes.all().stream().map(pass -> pass.action().site().place()).collect(Collectors.toSet());
    return facts.tasks().stream()
            .anyMatch(
                task ->
                    task.runs().passes().inFull().together().equals(passes)
                        && !(task.effects(Effect.Kind.ACCUMULATE).isEmpty()
                            && task.effects(Effect.Kind.EXTERNAL_WRITE).isEmpty()))
        || facts.laziness().sharedDraws().stream()
            .anyMatch(
                draw ->
                    draw.readers().stream()
                        .map(reader -> reader.site().place())
                        .toList()
                        .containsAll(actions));
  }

  private Draft finding(Laziness.Recomputation repeated) {
    boolean batch = repeated.data() == Laziness.Data.BATCH;
    Draft draft =
        new Draft(
                this,
                Objects.requireNonNull(repeated.holder().place()),
                repeated.site(),
                shown ->
                    subject(repeated, shown)
                        + " is not cached, and runs "
                        + Reruns.howOften(repeated.passes(), shown))
            .subject(repeated.holder().text())
            .through(List.of(repeated.work()))
            .through(Reruns.steps(repeated.passes()))
            .consequence(
                (batch ? "for each batch, " : "")
                    + "each pass reads the input and does all this work again; a local test on a few rows does not show the cost")
            .fix(
                repeated.data() == Laziness.Data.VIEW
                    ? "run CACHE TABLE on it before the first query, and UNCACHE TABLE after the last"
                    : "call persist() on "
                        + (batch ? "the batch" : "the result")
                        + " before the first action, and unpersist() after the last");
    return repeated.data() == Laziness.Data.VIEW ? draft.inSqlOf(repeated.site()) : draft;
  }

  private static String subject(Laziness.Recomputation repeated, Place shown) {
    Step work = repeated.work();
    String holder = "this " + repeated.holder().text();
    if (work.place() == null || work.equals(repeated.holder())) {
      return work.place() == null ? "the batch that " + holder + " gives" : holder;
    }
    return "the result of "
        + holder
        + ", which takes "
        + work.text()
        + Reruns.at(work.place(), shown)
        + ",";
  }
}
