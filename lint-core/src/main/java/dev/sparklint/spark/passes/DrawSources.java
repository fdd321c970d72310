package dev.sparklint.spark.passes;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Laziness;
import dev.sparklint.facts.Pass;
import dev.sparklint.ir.Memo;
import dev.sparklint.source.Step;
import dev.sparklint.spark.effects.Randomness;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds where a piece puts chance, the clock or the order of rows into data that an action depends
 * on.
 */
final class DrawSources {
  private static final String READS_IT = "the readers have to agree on that value";

  record Draw(Piece piece, Where where, Step source, Laziness.Chance chance) {}

  /** How one reader depends on a draw. */
  record Use(Draw draw, Pass.Extent extent, boolean cached, List<String> assumptions) {}

  private final Pieces pieces;
  private final Records records;
  private final Memo<Shipment, Optional<Instance>> sources;

  DrawSources(Knowledge knowledge, Pieces pieces, Records records) {
    this.pieces = pieces;
    this.records = records;
    this.sources =
        new Memo<>(
            task ->
                Optional.ofNullable(task.result())
                    .map(result -> Randomness.shownBy(result, knowledge)));
  }

  List<Use> usesAt(Dependence.Visit visit, Predicate<Instance> reads) {
    Stage stage = visit.stage;
    List<Use> uses = new ArrayList<>(0);
    for (Stage.Work work : stage.works().keySet()) {
      Shipment task = work.task();
      Instance source = task == null ? null : sources.get(task).orElse(null);
      Origin.Call call = source == null ? null : source.call();
      if (task != null && source != null && call != null) {
        Where where =
            task.isUdf() && stage.where() != null
                ? stage.where()
                : Where.at(task.call().site(), work.step().text());
        Draw draw =
            new Draw(
                visit.piece,
                where,
                new Step(call.method().display(), call.site().place()),
                call.is(Tag.WALL_CLOCK) || call.is(Tag.MEASURES_TIME)
                    ? Laziness.Chance.CLOCK
                    : Laziness.Chance.RANDOMNESS);
        boolean filters = stage.kind() == Effort.Kind.FILTERING_FUNCTION;
        if (pieces.isRdd(visit.piece) && !filters) {
          Optional.ofNullable(new RecordReaders(records, source, reads).from(visit))
              .ifPresent(
                  read ->
                      uses.add(
                          use(
                              draw,
                              visit,
                              stage.own().extent() == Pass.Extent.FIRST
                                  ? Pass.Extent.FIRST
                                  : read.extent(),
                              read.guessed() || visit.isBehind(Dependence.Between.COUNT))));
        } else if (task.isUdf()) {
          addIfRead(draw, visit, Objects.requireNonNull(stage.works().get(work)), uses);
        } else if (filters
            || RecordReaders.isWanted(Objects.requireNonNull(task.result()), source, stage.own())) {
          addIfRead(
              draw, visit, filters ? stage.own().extent() : stage.own().extentOfOthers(), uses);
        }
      }
    }
    addBuiltIn(visit, uses);
    return uses;
  }

  /** Spark's own generators have a fixed seed, so only the order of their input can change them. */
  private void addBuiltIn(Dependence.Visit visit, List<Use> uses) {
    Stage stage = visit.stage;
    Plan plan = visit.piece.plan;
    Origin.Call call = visit.piece.call();
    Where where =
        stage.where() != null || call == null
            ? stage.where()
            : Where.at(call.site(), call.name() + "()");
    if (where == null
        || (plan == null && (call == null || !call.is(Tag.NUMBERS_ROWS)))
        || (plan != null && plan.inputs().isEmpty())) {
      return;
    }
    boolean disordered =
        plan == null
            ? followsShuffle(visit)
            : plan.inputs().get(0).disorder() != null && !plan.inputs().get(0).isSmall();
    if (disordered
        && (plan == null || stage.kind() == Effort.Kind.LIMIT)
        && !stage.own().readsNothing()) {
      addIfRead(
          new Draw(visit.piece, where, where.step(), Laziness.Chance.ORDER),
          visit,
          stage.own().extentOfOthers(),
          uses);
    }
    for (Expr part : Expr.everythingIn(stage.evaluates())) {
      if (part instanceof Expr.Draw drawn && disordered) {
        addIfRead(
            new Draw(
                visit.piece,
                where,
                new Step(drawn.name() + "()", drawn.place()),
                Laziness.Chance.ORDER),
            visit,
            stage.own().extentOf(part),
            uses);
      } else if (part instanceof Expr.Fn function
          && (function.is(SqlFunction.Kind.ROW_ID) ? disordered : isTimeStamp(function, visit))) {
        addIfRead(
            new Draw(
                visit.piece,
                where,
                new Step(function.name() + "()", function.place()),
                function.is(SqlFunction.Kind.ROW_ID)
                    ? Laziness.Chance.ORDER
                    : Laziness.Chance.CLOCK),
            visit,
            stage.own().extentOf(part),
            uses);
      }
    }
  }

  /**
   * A stream's clock stands still for a batch. A date, an age or a bound seldom changes between two
   * actions.
   */
  private static boolean isTimeStamp(Expr.Fn function, Dependence.Visit visit) {
    return function.is("current_timestamp", "now")
        && !visit.piece.isStream()
        && !visit.isBehind(Dependence.Between.RESUMPTION)
        && visit.stage.evaluates().stream()
            .anyMatch(
                column -> column instanceof Expr.Alias named && named.value().equals(function));
  }

  private static boolean followsShuffle(Dependence.Visit visit) {
    Origin.Call call = visit.piece.call();
    while (call != null
        && (call.known().operator() == null || call.known().operator().shuffle() == null)) {
      call = Records.source(call) instanceof Instance input ? input.call() : null;
    }
    SparkOperator operator = call == null ? null : call.known().operator();
    return operator != null
        && operator.shuffle() != SparkOperator.Shuffle.KEY_RANGE
        && operator.shuffle() != SparkOperator.Shuffle.RESULT_RANGE
        && !Objects.requireNonNull(call).is(Tag.SORTS_PARTITIONS);
  }

  private static void addIfRead(
      Draw draw, Dependence.Visit visit, Pass.Extent extent, List<Use> uses) {
    boolean narrowed =
        extent == Pass.Extent.ALL && visit.isBehind(Dependence.Between.FILTERING_FUNCTION);
    // Row numbers that end in a total have only told the rows apart within one query.
    boolean summedUp =
        draw.chance() == Laziness.Chance.ORDER && visit.isBehind(Dependence.Between.SUMMARY);
    if (!summedUp && !visit.isBehind(Dependence.Between.UNREAD_FUNCTION)) {
      uses.add(
          use(
              draw,
              visit,
              narrowed ? Pass.Extent.SOME : extent,
              visit.isBehind(Dependence.Between.FUNCTION)
                  || visit.isBehind(Dependence.Between.SUMMARY)
                  || visit.isBehind(Dependence.Between.COUNT)));
    }
  }

  private static Use use(Draw draw, Dependence.Visit visit, Pass.Extent extent, boolean guessed) {
    return new Use(
        draw,
        extent,
        visit.isBehind(Dependence.Between.CACHE),
        Stream.concat(visit.assumptions().stream(), guessed ? Stream.of(READS_IT) : Stream.empty())
            .toList());
  }
}
