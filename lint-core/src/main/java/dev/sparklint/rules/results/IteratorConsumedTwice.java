package dev.sparklint.rules.results;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Steps;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Consumer;

/** A task reads a partition's or a group's iterator after it has read it to its end. */
public final class IteratorConsumedTwice implements Rule {
  @Override
  public String id() {
    return "iterator-consumed-twice";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Task task : facts.tasks()) {
      for (Effect read : task.effects(Effect.Kind.DRAINED_READ)) {
        Step first = read.other();
        report.accept(
            Draft.of(
                    this,
                    task,
                    read,
                    shown ->
                        (read.is(Effect.Sign.RETURNED)
                                ? "this function returns"
                                : read.what() + " reads")
                            + " an iterator that "
                            + first.text()
                            + Reruns.at(first.place(), shown)
                            + " has read to its end")
                .assumingIf(read.is(Effect.Sign.RETURNED), "the result is meant to have records")
                .through(List.of(new Step(Steps.DRAINED_BY + first.text(), first.place())))
                .consequence(
                    "an iterator gives its records once, so none is left; nothing is logged, in local mode or on a cluster")
                .fix(
                    "do both in one pass, or copy the records into a list first; to test for emptiness, call hasNext()",
                    "do both in one pass, or copy the records with list() first"));
      }
    }
  }
}
