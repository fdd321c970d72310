package dev.sparklint.rules.results;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Results;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One object stands where the code expects many records, or an unchanged one. */
public final class AliasedRecord implements Rule {
  @Override
  public String id() {
    return "aliased-record";
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("unserializable-data");
  }

  @Override
  public boolean coversPython() {
    return false;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Results.KeptRecord kept : facts.results().keptRecords()) {
      Site site = kept.keeper().site();
      report.accept(
          reused(
                  new Draft(
                      this,
                      site.place(),
                      site,
                      shown -> keeps(kept.keeper().name(), kept.type(), kept.reader(), shown)),
                  kept.reader())
              .subject(kept.type()));
    }
    for (Task task : facts.tasks()) {
      for (Effect kept : task.effects(Effect.Kind.KEPT_RECORD)) {
        report.accept(
            reused(
                Draft.of(
                    this,
                    task,
                    kept,
                    shown -> keeps(kept.what(), kept.detail(), kept.other(), shown)),
                kept.other()));
      }
    }
    facts.results().changedRecords().forEach(changed -> report.accept(changed(changed)));
  }

  private static String keeps(String keeper, String type, Step reader, Place shown) {
    return keeper
        + " keeps the one "
        + type
        + " that "
        + reader.text()
        + Reruns.at(reader.place(), shown)
        + " fills again for each record";
  }

  private static Draft reused(Draft draft, Step reader) {
    return draft
        .through(List.of(new Step("reused by " + reader.text(), reader.place())))
        .consequence(
            "all the records of a partition then show the last one's values; nothing throws, in local mode or on a cluster")
        .fix(
            "copy each record first, as with toString(), copyBytes(), copy() or Avro's deepCopy()");
  }

  private Draft changed(Results.ChangedRecord changed) {
    Step cache = changed.cache();
    return new Draft(
            this,
            changed.change().inFunction().place(),
            changed.operator().site(),
            shown ->
                "the function given to "
                    + changed.operator().name()
                    + " changes the records that "
                    + cache.text()
                    + Reruns.at(cache.place(), shown)
                    + " keeps as objects, and the cache is read again")
        .assumingIf(!changed.builds(), "the later pass expects them as they were")
        .after(changed.change())
        .subject(changed.operator().name())
        .through(changed.change().callPath())
        .through(List.of(new Step("the change", changed.change().place()), cache))
        .through(Reruns.steps(changed.reads()))
        .consequence(
            "later passes see the changed records, unless a block was lost in between; nothing throws, in local mode or on a cluster")
        .fix("return a new object; to add into one, use fold() or aggregate() with a zero value");
  }
}
