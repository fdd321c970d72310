package dev.sparklint.rules.effects;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Task;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;

/** Words for how often a transformation runs. */
final class Reruns {
  private Reruns() {}

  /** A clause to end a message with, or nothing. */
  static String clause(Task.Runs runs, Place here) {
    if (runs.repeatedBy().isEmpty()) {
      return "";
    }
    Action first = runs.repeatedBy().get(0);
    Action second = runs.repeatedBy().get(1);
    return first.site().place().equals(second.site().place()) && first.name().equals(second.name())
        ? ", and runs again each time " + describe(first, here) + " is reached"
        : ", and runs twice: " + describe(first, here) + " and " + describe(second, here);
  }

  private static String describe(Action action, Place here) {
    Place place = action.site().place();
    return action.name()
        + " at "
        + (place.file() == here.file() ? "line " + place.line() : place.toString());
  }

  static List<Step> steps(Task.Runs runs) {
    return runs.repeatedBy().stream()
        .map(action -> new Step("run by " + action.name(), action.site().place()))
        .distinct()
        .toList();
  }
}
