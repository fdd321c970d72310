package dev.sparklint.rules.laziness;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Laziness;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Two readers of one lineage each get other random values, times or row numbers from it. */
public final class NondeterministicReuse implements Rule {
  @Override
  public String id() {
    return "nondeterministic-reuse";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public Set<String> yieldsTo() {
    return Set.of("nondeterministic-key");
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Laziness.SharedDraw draw : facts.laziness().sharedDraws()) {
      report.accept(
          new Draft(this, draw.site().place(), draw.site(), shown -> message(draw, shown))
              .level(
                  draw.persisted()
                      ? Level.NOTE
                      : draw.chance() == Laziness.Chance.RANDOMNESS ? Level.ERROR : Level.WARNING)
              .assuming(draw.assumptions())
              .subject(draw.source().text())
              .through(List.of(draw.source()))
              .through(Reruns.steps(draw.readers()))
              .consequence(
                  draw.persisted()
                      ? "they agree only while the cache keeps every block; a lost one is computed again with other values"
                      : "each gets its own values, so they do not agree, whether or not a UDF is marked asNondeterministic(); "
                          + (draw.chance() == Laziness.Chance.ORDER
                              ? "local mode mostly keeps the order and hides this"
                              : "nothing throws, in local mode or on a cluster"))
              .fix(
                  switch (draw.chance()) {
                        case RANDOMNESS -> "derive the value from the row, as a hash of its key";
                        case CLOCK -> "read the clock once on the driver and pass the value in";
                        case ORDER ->
                            "sort by a unique key first, or derive the value from the row";
                      }
                      + "; or write the data once and read it back for each use"));
    }
  }

  private static String message(Laziness.SharedDraw draw, Place shown) {
    String basis =
        switch (draw.chance()) {
          case RANDOMNESS -> "is random";
          case CLOCK -> "follows the clock";
          case ORDER -> "depends on the order of shuffled rows";
        };
    List<String> readers =
        draw.readers().stream().map(reader -> Reruns.describe(reader, shown)).distinct().toList();
    String who =
        readers.size() < draw.readers().size() && readers.size() == 1
            ? draw.readers().size() + " calls of " + readers.get(0)
            : Reruns.listed(readers);
    return "the value of " + draw.source().text() + " " + basis + ", and " + who + " depend on it";
  }
}
