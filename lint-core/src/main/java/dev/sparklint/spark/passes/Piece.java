package dev.sparklint.spark.passes;

import dev.sparklint.facts.Action;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.trace.OpenLoops;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One step of a lineage: an operator of a plan, an RDD, a writer, or a choice among RDDs. */
final class Piece {
  final @Nullable Plan plan;
  final List<Piece> options;

  /** Those that were open when it was made. */
  final List<OpenLoops.Loop> loops;

  private final List<Integer> rounds;

  /** Its shuffle files or its checkpoint are written. */
  final Cell kept = Cell.ofNote();

  /** The Dataset object's own execution has run. */
  final Cell executed = Cell.ofNote();

  final Cell checkpointed = Cell.ofNote();

  /** The actions that may have run it. */
  final List<Action> readers = new ArrayList<>(0);

  /** Null for a step inside SQL. */
  @Nullable Instance maker;

  /** The statement that has made it a view. */
  @Nullable Where view;

  /** The one RDD that a Dataset gives. */
  @Nullable Piece asRdd;

  Piece(@Nullable Plan plan, List<Piece> options, List<OpenLoops.Loop> loops) {
    this.plan = plan;
    this.options = options;
    this.loops = loops;
    this.rounds = loops.stream().map(OpenLoops.Loop::pass).toList();
  }

  static boolean isSet(Cell flag) {
    return !flag.onThisPath(Boolean.class).isEmpty();
  }

  Origin.@Nullable Call call() {
    return maker == null ? null : maker.call();
  }

  /** Two uses of such a piece may be uses of two. */
  boolean standsForMany() {
    return loops.stream().anyMatch(OpenLoops.Loop::hasMadeMany);
  }

  /** Whether a loop that is still open has carried it over from a round before. */
  boolean isCarriedOver() {
    return IntStream.range(0, loops.size()).anyMatch(i -> loops.get(i).pass() > rounds.get(i));
  }

  /** Whether it may be any piece of the trace, under another name. */
  boolean mayBeAny() {
    return maker != null
        && (maker.origin() instanceof Origin.Untracked
            || maker.origin() instanceof Origin.MaybeSet);
  }

  boolean isStream() {
    return plan != null && plan.isStream();
  }

  /** The writer whose {@code foreachBatch} gives it, if it is a micro-batch. */
  @Nullable Instance batchOf() {
    return plan != null && maker != null && maker.origin() instanceof Origin.Part part
        ? writerOf(part)
        : null;
  }

  /** The same for either argument of that function. */
  static @Nullable Instance writerOf(Origin.Part argument) {
    return argument.name().equals(Origin.Part.GIVEN_TO_CALLBACK)
            && argument.whole() instanceof Instance writer
            && writer.type().name().equals("org.apache.spark.sql.streaming.DataStreamWriter")
        ? writer
        : null;
  }
}
