package dev.sparklint.spark.passes;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Laziness;
import dev.sparklint.facts.Pass;
import dev.sparklint.spark.passes.DrawSources.Draw;
import dev.sparklint.spark.passes.DrawSources.Use;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** Finds the values that differ each time they are computed, and that two readers depend on. */
final class Draws {

  private final DrawSources sources;
  private final History<Draw, Use> history;
  private final Map<Draw, Laziness.SharedDraw> joined = new LinkedHashMap<>();

  Draws(Tracer tracer, Pieces pieces, Records records) {

    this.history = new History<>(tracer.store());
    this.sources = new DrawSources(tracer.knowledge(), pieces, records);
  }

  /** {@code reads} tells whether the action itself looks at a value of its records. */
  void ran(List<Dependence.Visit> visits, History.Moment moment, Predicate<Instance> reads) {
    Map<Dependence.Visit, List<Use>> own = new LinkedHashMap<>();
    Map<Draw, Use> widest = new LinkedHashMap<>();
    for (Dependence.Visit visit : visits) {
      for (Use use : visit.piece.standsForMany() ? List.<Use>of() : sources.usesAt(visit, reads)) {
        own.computeIfAbsent(visit, key -> new ArrayList<>()).add(use);
        widest.merge(use.draw(), use, BinaryOperator.minBy(Comparator.comparing(Use::extent)));
      }
    }
    widest.values().stream()
        .filter(
            use ->
                use.extent() != Pass.Extent.FIRST
                    && !moment.action().site().is(Circumstance.RECOVERING))
        .forEach(use -> history.add(use.draw(), moment, use.extent(), 1, use));
    if (!own.isEmpty()) {
      noteJoins(visits.get(0), own, new HashMap<>());
    }
  }

  /** Gives the draws that the visit depends on. */
  private Map<Draw, Use> noteJoins(
      Dependence.Visit visit,
      Map<Dependence.Visit, List<Use>> own,
      Map<Dependence.Visit, Map<Draw, Use>> done) {
    Map<Draw, Use> below = done.get(visit);
    if (below != null) {
      return below;
    }
    below = new LinkedHashMap<>();
    Where join = visit.stage.kind() == Effort.Kind.JOIN ? visit.stage.where() : null;
    for (Dependence.Visit input : visit.inputs) {
      for (Use use : noteJoins(input, own, done).values()) {
        Use other = below.putIfAbsent(use.draw(), use);
        // One query has one time.
        if (other != null && join != null && use.draw().chance() != Laziness.Chance.CLOCK) {
          joined.putIfAbsent(
              use.draw(),
              shared(
                  List.of(other, use),
                  List.of(Actions.at("both sides of " + join.operator(), join))));
        }
      }
    }
    for (Use use : own.getOrDefault(visit, List.of())) {
      below.put(use.draw(), use);
    }
    done.put(visit, below);
    return below;
  }

  List<Laziness.SharedDraw> all() {
    List<Laziness.SharedDraw> all = new ArrayList<>(joined.values());
    history.forEach(
        (draw, path) -> {
          // A loop may be there to draw again, and two filters may take different rows.
          List<Action> readers =
              History.passesOf(path, List.of()).all().stream()
                  .map(Pass::action)
                  .distinct()
                  .toList();
          if (readers.size() > 1
              && path.stream().anyMatch(entry -> entry.extent == Pass.Extent.ALL)) {
            all.add(shared(path.stream().map(entry -> entry.note).toList(), readers));
          }
        });
    return all;
  }

  private static Laziness.SharedDraw shared(List<Use> uses, List<Action> readers) {
    Draw draw = uses.get(0).draw();
    return new Laziness.SharedDraw(
        Actions.at("", draw.where()).site(),
        draw.source(),
        draw.chance(),
        readers,
        uses.stream().allMatch(Use::cached),
        uses.stream().flatMap(use -> use.assumptions().stream()).distinct().toList());
  }
}
