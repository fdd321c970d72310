package dev.sparklint.rules;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words for how often a piece of lineage runs. */
public final class Reruns {

  private static final int MOST_NAMED = 4;

  private Reruns() {}

  /** A clause to end a message with, or nothing. */
  public static String clause(Passes passes, Place here) {
    return passes.repeats() ? ", and runs " + howOften(passes, here) : "";
  }

  /** Such as "3 times: count() at line 4, ...". The passes must repeat. */
  public static String howOften(Passes passes, Place here) {
    Passes counted = passes.inFull().repeats() ? passes.inFull() : passes;
    Pass looped = counted.looped();
    if (looped != null) {
      return "again each time " + describe(looped.action(), here) + " is reached";
    }
    Map<String, Integer> byAction = new LinkedHashMap<>();
    for (Pass pass : counted.all()) {
      byAction.merge(
          describe(pass.action(), here)
              + (pass.extent() == Pass.Extent.ALL ? "" : " for some rows"),
          pass.times(),
          Integer::sum);
    }
    // Of two passes over some rows, neither need have a row of the other.
    String total =
        counted.count() - counted.inFull().count() > 1 ? "more than once" : times(counted.count());
    List<String> actions = new ArrayList<>();
    byAction.forEach(
        (action, count) ->
            actions.add(
                count > 1 && byAction.size() > 1 ? action + " (" + times(count) + ")" : action));
    return total + (actions.size() == 1 ? ", through " : ": ") + listed(actions);
  }

  private static String times(int count) {
    return count == 2 ? "twice" : count + " times";
  }

  /** "a, b and c", with a number for those past the first few. */
  public static String listed(List<String> all) {
    List<String> items =
        all.size() <= MOST_NAMED
            ? all
            : Stream.concat(
                    all.stream().limit(MOST_NAMED - 1),
                    Stream.of(all.size() - MOST_NAMED + 1 + " more"))
                .toList();
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  public static String describe(Action action, Place here) {
    return action.name() + at(action.site().place(), here);
  }

  /** Such as " at line 4", or nothing for a place in a library. */
  public static String at(@Nullable Place place, Place here) {
    return place == null
        ? ""
        : " at "
            + (place.file() == here.file() ? here.file().spell(place.line()) : place.toString());
  }

  /** Each action, if there is more than one pass. */
  public static List<Step> steps(Passes passes) {
    return passes.repeats() ? steps(passes.all().stream().map(Pass::action).toList()) : List.of();
  }

  /** Actions that one helper runs stand at the calls that tell them apart. */
  public static List<Step> steps(List<Action> actions) {
    Map<Place, List<List<Place>>> byPlace =
        actions.stream()
            .collect(
                Collectors.groupingBy(
                    action -> action.site().place(),
                    Collectors.mapping(action -> action.site().places(), Collectors.toList())));
    List<Step> steps = new ArrayList<>();
    for (Action action : actions) {
      List<Place> own = action.site().places();
      List<List<Place>> alike = Objects.requireNonNull(byPlace.get(action.site().place()));
      int depth =
          IntStream.range(0, own.size())
              .filter(
                  i ->
                      alike.stream()
                          .anyMatch(other -> i >= other.size() || !other.get(i).equals(own.get(i))))
              .findFirst()
              .orElse(own.size() - 1);
      steps.add(new Step(Steps.RUN_BY + action.name(), own.get(depth)));
    }
    return steps.stream().distinct().toList();
  }

  public static Step stepOf(Action action) {
    return new Step(Steps.RUN_BY + action.name(), action.site().place());
  }
}
