package dev.sparklint.rules.laziness;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Laziness;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Place;
import java.util.List;
import java.util.function.Consumer;

/** A cache that saves no work, or that piles up. */
public final class IneffectiveCache implements Rule {
  @Override
  public String id() {
    return "ineffective-cache";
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

    for (Laziness.WastedCache cache : facts.laziness().wastedCaches()) {
      Action persist = cache.persist();
      report.accept(
          new Draft(this, persist.site().place(), persist.site(), shown -> message(cache, shown))
              .level(Level.WARNING)
              .subject(persist.name())
              .through(List.of(cache.evidence()))
              .through(Reruns.steps(cache.actions()))
              .consequence(
                  cache.waste() == Laziness.Waste.NEVER_RELEASED
                      ? "a "
                          + dataset(cache)
                          + "'s cache is never collected as garbage, so memory and then disk fill up; a short test does not show it"
                      : "a cache is filled only by an action that runs through it, so the work is done again each time; a local test on a few rows does not show the cost")
              .fix(
                  switch (cache.waste()) {
                    case RELEASED_EARLY ->
                        "call unpersist() only after the last action, or drop both calls";
                    case NEVER_RELEASED ->
                        "call unpersist() after its last action, in a finally block";
                    case BYPASSED -> "cache what the actions run on, or run them on this result";
                  }));
    }
  }

  private static String dataset(Laziness.WastedCache cache) {
    return Wording.at(cache.persist().site()).pick("Dataset", "DataFrame");
  }

  private static String message(Laziness.WastedCache cache, Place shown) {
    String evidence = cache.evidence().text() + Reruns.at(cache.evidence().place(), shown);
    return switch (cache.waste()) {
      case RELEASED_EARLY ->
          "this cache is released by " + evidence + " before any action has used it";
      case NEVER_RELEASED ->
          "a new "
              + dataset(cache)
              + " is cached here in "
              + evidence
              + ", and nothing releases it";
      case BYPASSED -> "no action uses this cache: they run on " + evidence + " instead";
    };
  }
}
