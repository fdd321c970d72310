package dev.sparklint.engine;

import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Task;
import dev.sparklint.facts.Verdict;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Counts what the jobs of one round showed in the checked files, and what stayed unknown. */
final class Tally {
  private record Function(Place call, int position) {}

  private final Scope scope;
  private final Set<Function> functions = new HashSet<>();
  private final Set<Function> failing = new HashSet<>();
  private final Map<Function, String> undecided = new LinkedHashMap<>();
  private final Set<Outcome.Shuffle> shuffles = new LinkedHashSet<>();
  private final Set<Place> sqlTexts = new HashSet<>();
  private final Map<Place, String> unknowns = new LinkedHashMap<>();

  Tally(Scope scope) {
    this.scope = scope;
  }

  void add(Facts facts) {
    for (Task task : facts.tasks()) {
      Function function = new Function(placeOf(task.site()), task.position());
      Verdict verdict = task.verdict();
      if (scope.has(function.call())) {
        functions.add(function);
        if (verdict.fails()) {
          failing.add(function);
        } else if (verdict.answer() == Verdict.Answer.UNKNOWN) {
          String path =
              verdict.steps().stream().map(Step::text).collect(Collectors.joining(" -> "));
          undecided.merge(
              function, path + " may not serialize: " + verdict.problem(), Tally::either);
        }
      }
    }
    Map<Place, List<Outcome.Use>> uses = new HashMap<>();
    for (Shuffle.Query query : facts.queries()) {
      for (int i = 0; i < query.shuffles().size(); i++) {
        uses.computeIfAbsent(query.shuffles().get(i), key -> new ArrayList<>())
            .add(new Outcome.Use(query.calls(), i));
      }
    }
    for (Shuffle shuffle : facts.shuffles()) {
      Place call = shuffle.site().place();
      // A measured skew is reported at these places.
      if (!call.file().isInJar()) {
        Place written = shuffle.place().file().isInJar() ? call : shuffle.place();
        shuffles.add(
            new Outcome.Shuffle(
                call,
                written,
                shuffle.operator(),
                shuffle.columns(),
                uses.getOrDefault(shuffle.place(), List.of())));
      }
    }
    facts.sqlTexts().stream().map(Site::place).filter(scope::has).forEach(sqlTexts::add);
    for (CutOff cutOff : facts.cutOffs()) {
      scope
          .nearest(cutOff.place(), cutOff.site().stack())
          .ifPresent(place -> unknown(new Step(cutOff.reason(), place)));
    }
  }

  /** No other check counts what a jar hands to Spark, so it counts at the call that leads there. */
  private Place placeOf(Site call) {
    Place place = call.place();
    return place.file().isInJar() ? scope.nearest(place, call.stack()).orElse(place) : place;
  }

  void unknown(Step reason) {
    unknowns.merge(Objects.requireNonNull(reason.place()), reason.text(), Tally::either);
  }

  /** Picks the same one in whatever order the jobs come. */
  private static String either(String first, String second) {
    return first.compareTo(second) <= 0 ? first : second;
  }

  Counts counts() {
    long places =
        shuffles.stream()
            .filter(each -> scope.has(each.place()))
            .map(each -> List.of(each.written(), each.operator()))
            .distinct()
            .count();
    return new Counts(functions.size(), (int) places, sqlTexts.size());
  }

  Set<Outcome.Shuffle> shuffles() {
    return shuffles;
  }

  /** One for each place. */
  List<Step> unknowns() {
    return unknowns.entrySet().stream()
        .map(each -> new Step(each.getValue(), each.getKey()))
        .toList();
  }

  List<Step> undecided() {
    return undecided.entrySet().stream()
        .filter(
            each -> !failing.contains(each.getKey()) && !unknowns.containsKey(each.getKey().call()))
        .map(each -> new Step(each.getValue(), each.getKey().call()))
        .toList();
  }
}
