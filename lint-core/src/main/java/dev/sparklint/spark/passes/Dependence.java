package dev.sparklint.spark.passes;

import dev.sparklint.facts.Pass;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Want;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the outcome of one action depends on. Unlike a {@link Computation} it goes on behind a
 * cache, whose blocks may be lost, and into each arm of a choice.
 */
final class Dependence {
  /** What lies between a piece and the action. */
  enum Between {
    CACHE,
    FILLED_CACHE,
    CHOICE,
    /** A function that is given whole rows, and may ignore a column. */
    FUNCTION,
    /** The same, and nothing reads its result. */
    UNREAD_FUNCTION,
    FILTERING_FUNCTION,
    /** An aggregate of all rows. */
    SUMMARY,
    /** The action only counts. */
    COUNT,
    /** The execution has run before. */
    RESUMPTION
  }

  /** One piece as the action reaches it. Identity compares them. */
  static final class Visit {
    final Piece piece;
    final Stage stage;
    final List<Visit> inputs = new ArrayList<>(1);
    final List<Visit> consumers = new ArrayList<>(1);
    private final Set<Between> between;

    private Visit(Piece piece, Stage stage, Set<Between> between) {
      this.piece = piece;
      this.stage = stage;
      this.between = between;
    }

    boolean isBehind(Between step) {
      return between.contains(step);
    }

    /** What it rests on that the action gets here. */
    List<String> assumptions() {
      return isBehind(Between.CHOICE)
          ? List.of("the driver takes the branch that leads to it")
          : List.of();
    }
  }

  private final Stages stages;
  private final Caches caches;
  private final Map<List<Object>, Visit> visits = new LinkedHashMap<>();

  Dependence(Stages stages, Caches caches) {
    this.stages = stages;
    this.caches = caches;
  }

  /** The root's comes first. */
  List<Visit> from(Piece root, Want want, boolean resumed) {
    visit(
        root,
        want,
        with(with(Set.of(), Between.RESUMPTION, resumed), Between.COUNT, want.readsNothing()));
    return List.copyOf(visits.values());
  }

  private @Nullable Visit visit(Piece piece, Want want, Set<Between> above) {
    Stage stage = stages.of(piece, want);
    if (Piece.isSet(piece.kept)
        || (stage.kind().mayShuffle()
            && stage.lasting() != Stage.Lasting.OUTPUT
            && above.contains(Between.RESUMPTION))) {
      return null;
    }
    Caches.Cache cache = caches.serving(piece);
    Set<Between> between =
        with(
            with(above, Between.CACHE, cache != null),
            Between.FILLED_CACHE,
            cache != null && cache.isFilled());
    List<Object> key = List.of(piece, stage.own(), between);
    Visit visit = visits.get(key);
    if (visit == null) {
      visit = new Visit(piece, stage, between);
      visits.put(key, visit);
      for (Stage.Feed feed : stage.feeds()) {
        Visit input = visit(feed.input(), feed.want(), below(stage, feed, between));
        if (input != null) {
          visit.inputs.add(input);
          input.consumers.add(visit);
        }
      }
    }
    return visit;
  }

  private static Set<Between> below(Stage stage, Stage.Feed feed, Set<Between> above) {
    boolean filters = stage.kind() == Effort.Kind.FILTERING_FUNCTION;
    boolean function =
        filters
            || stage.works().keySet().stream()
                .anyMatch(work -> work.task() != null && !work.task().isUdf());
    boolean wholeRows =
        stage.own().readsNothing()
            && !feed.want().readsNothing()
            && (function
                || stage.lasting() == Stage.Lasting.EXECUTION
                || feed.input().plan == null);
    Set<Between> between = with(above, Between.CHOICE, stage.kind() == Effort.Kind.CHOICE);
    between =
        with(
            between,
            Between.SUMMARY,
            stage.kind() == Effort.Kind.AGGREGATION && stage.evaluates().isEmpty());
    between = with(between, Between.FUNCTION, function);
    between = with(between, Between.UNREAD_FUNCTION, wholeRows);
    between =
        with(
            between,
            Between.FILTERING_FUNCTION,
            filters || (function && stage.own().extentOfOthers() == Pass.Extent.SOME));
    return with(
        between,
        Between.RESUMPTION,
        stage.lasting() == Stage.Lasting.EXECUTION && Piece.isSet(feed.input().executed));
  }

  private static Set<Between> with(Set<Between> steps, Between step, boolean applies) {
    if (!applies || steps.contains(step)) {
      return steps;
    }
    Set<Between> more = EnumSet.of(step);
    more.addAll(steps);
    return more;
  }
}
