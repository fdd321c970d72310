package dev.sparklint.spark.passes;

import dev.sparklint.facts.Action;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.plan.Want;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one action over its lineage, and lets each analysis see what it does. */
final class Runner {
  /** All actions so far, in the order of the trace. */
  final List<Action> actions = new ArrayList<>();

  private final Tracer tracer;
  private final Lineage lineage;
  private final Pieces pieces;
  private final Caches caches;
  private final Recomputations recomputations;
  private final Memos memos;
  private final Map<Tracer.Arm, Integer> armNumbers = new HashMap<>();

  Runner(
      Tracer tracer, Lineage lineage, Pieces pieces, Caches caches, Recomputations recomputations) {
    this.tracer = tracer;
    this.memos = new Memos(tracer);
    this.lineage = lineage;
    this.pieces = pieces;
    this.caches = caches;
    this.recomputations = recomputations;
  }

  /** Null in a pass that stands for no round of its loop. */
  History.@Nullable Moment momentOf(Action action) {
    List<OpenLoops.Lap> laps = tracer.openLoops().at(action.site());
    return laps.stream().anyMatch(OpenLoops.Lap::isSurplus)
        ? null
        : new History.Moment(action, laps, conditions(), memos.pathTo(action.site()));
  }

  private Set<Integer> conditions() {
    return tracer.openArms().stream()
        .map(arm -> armNumbers.computeIfAbsent(arm, key -> armNumbers.size()))
        .collect(Collectors.toSet());
  }

  /** Gives the functions that may run. */
  Set<Shipment> run(Action action, Piece root, Want want, boolean resumed, Stages stages) {
    Computation computation = new Computation(root, stages, caches, lineage);
    count(action, computation, computation.count(want, resumed));
    Set<Shipment> tasks = mayRun(root, action);
    computation.leaves.forEach(flag -> tracer.store().set(flag, Literal.of(true)));
    for (Computation.Extra extra :
        action.site().is(Circumstance.RECOVERING)
            ? Set.<Computation.Extra>of()
            : computation.extras) {
      Computation again = new Computation(extra.input(), stages, caches, lineage);
      count(extra.action(), again, again.count(extra.want(), extra.resumed()));
    }
    for (Piece piece : pieces.upstream(root, each -> !Piece.isSet(each.kept))) {
      if (!piece.checkpointed.onThisPath(Action.class).isEmpty()) {
        tracer.store().set(piece.kept, Literal.of(true));
      }
    }
    return tasks;
  }

  private void count(Action action, Computation computation, Tally tally) {
    // What makes up for a failure takes the place of a pass that did not end.
    Optional.ofNullable(action.site().is(Circumstance.RECOVERING) ? null : momentOf(action))
        .ifPresent(moment -> recomputations.add(tally, computation, moment));
  }

  /**
   * {@code action} is null where it is not sure that the piece runs, so that nothing is left of it.
   */
  Set<Shipment> mayRun(Piece root, @Nullable Action action) {
    Set<Shipment> tasks = new LinkedHashSet<>();
    Set<Piece> reached = pieces.upstream(root, piece -> !isStored(piece));
    reached.stream()
        .filter(piece -> !isStored(piece))
        .forEach(piece -> tasks.addAll(pieces.mayCall(piece)));
    tasks.forEach(task -> lineage.usage(task).markMayHaveRun());
    reached.forEach(piece -> caches.reached(piece, action));
    if (action != null) {
      actions.add(action);
      reached.forEach(piece -> piece.readers.add(action));
    }
    return tasks;
  }

  /** Code out of sight gets the piece, and may run it through any cache. */
  void mayUse(Piece root) {
    if (!caches.all.isEmpty()) {
      pieces
          .upstream(root, piece -> !isStored(piece))
          .forEach(piece -> caches.reached(piece, null));
    }
  }

  private boolean isStored(Piece piece) {
    Caches.Cache cache = caches.serving(piece);
    return Piece.isSet(piece.kept) || (cache != null && cache.isFilled());
  }
}
