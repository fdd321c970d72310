package dev.sparklint.spark.passes;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Pass;
import dev.sparklint.source.Step;
import dev.sparklint.spark.datasets.Schemas;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.plan.Barrier;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Want;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.spark.shipping.Shipper;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out the stages of pieces for one action. */
final class Stages {
  /** Consumers that want different things of one piece double at each level of some lineages. */
  private static final int MOST_WANTS = 16;

  private static final Predicate<String> COMPUTES_AS_MODELLED =
      Pattern.compile("org\\.apache\\.spark\\.(SparkContext|(api\\.java|rdd|sql|streaming)\\..*)")
          .asMatchPredicate();

  private final Pieces pieces;
  private final Lineage lineage;
  private final Map<Piece, Map<Want, Stage>> known = new HashMap<>();

  Stages(Pieces pieces, Lineage lineage) {
    this.pieces = pieces;
    this.lineage = lineage;
  }

  /**
   * False for a library on top of Spark, such as MLlib, which may run its input any number of
   * times.
   */
  static boolean isModelled(Origin.Call call) {
    return COMPUTES_AS_MODELLED.test(call.method().owner());
  }

  static List<Expr.Udf> udfsIn(List<Expr> expressions) {
    return Expr.everythingIn(expressions).stream()
        .filter(Expr.Udf.class::isInstance)
        .map(Expr.Udf.class::cast)
        .toList();
  }

  Stage of(Piece piece, Want asked) {
    Map<Want, Stage> stages = known.computeIfAbsent(piece, key -> new HashMap<>());
    Want want =
        stages.size() < MOST_WANTS || stages.containsKey(asked)
            ? asked
            : Want.LEAST.over(asked.extent());
    return stages.computeIfAbsent(want, key -> workOut(piece, want));
  }

  private Stage workOut(Piece piece, Want want) {
    if (!piece.options.isEmpty()) {
      return new Stage(
          Effort.Kind.CHOICE,
          want,
          feeding(piece.options, want),
          List.of(),
          Map.of(),
          null,
          Stage.Lasting.NOTHING);
    }
    return piece.plan != null && !piece.plan.inputs().isEmpty()
        ? ofOperator(piece, piece.plan.effort(want))
        : ofCall(piece, want);
  }

  private Stage ofOperator(Piece piece, Effort effort) {
    Map<Stage.Work, Pass.Extent> works = new LinkedHashMap<>();
    Want own = effort.own();
    Where where = effort.where();
    if (effort.kind() == Effort.Kind.FUNCTION || effort.kind() == Effort.Kind.FILTERING_FUNCTION) {
      addFunctions(piece, own.extent(), works);
    } else if (where != null
        && (effort.kind() == Effort.Kind.JOIN || effort.kind() == Effort.Kind.AGGREGATION)) {
      works.put(
          new Stage.Work(piece, where.step(), null),
          effort.kind() == Effort.Kind.JOIN ? own.extent() : own.extentOfOthers());
    }
    for (Expr.Udf udf : udfsIn(effort.evaluates())) {
      works.putIfAbsent(
          new Stage.Work(
              piece, new Step("the UDF", where == null ? udf.place() : where.place()), udf.code()),
          own.extentOf(udf));
    }
    List<Stage.Feed> feeds =
        effort.feeds().stream()
            .map(feed -> new Stage.Feed(pieces.of(feed.input()), feed.want()))
            .toList();
    return new Stage(
        effort.kind(), own, feeds, effort.evaluates(), works, where, Stage.Lasting.NOTHING);
  }

  /** An RDD, a step between two Datasets, or a Dataset at which a plan begins. */
  private Stage ofCall(Piece piece, Want want) {
    Origin.Call call = piece.call();
    List<Piece> inputs = inputsOf(piece);
    SparkOperator operator = call == null ? null : call.known().operator();
    boolean keeps =
        operator != null
            && pieces.isRdd(piece)
            && (operator.shuffle() != null
                || operator.moves() == SparkOperator.Moves.RECORDS
                || operator.moves() == SparkOperator.Moves.STORED_RECORDS
                || Shipper.isShufflingCoalesce(Objects.requireNonNull(call)));
    Want own = keeps ? want.over(Pass.Extent.ALL) : want;
    Map<Stage.Work, Pass.Extent> works = new LinkedHashMap<>();
    addFunctions(piece, own.extent(), works);
    boolean hasFunction = !works.isEmpty();
    boolean regroups = piece.plan instanceof Barrier;
    Effort.Kind kind =
        keeps && inputs.size() > 1
            ? Effort.Kind.JOIN
            : keeps || regroups
                ? Effort.Kind.SHUFFLE
                : !hasFunction
                    ? Effort.Kind.NARROW
                    : operator != null && operator.output() == SparkOperator.Output.SAME
                        ? Effort.Kind.FILTERING_FUNCTION
                        : Effort.Kind.FUNCTION;
    if (piece.batchOf() != null) {
      works.put(new Stage.Work(piece, new Step("the stream's read", null), null), own.extent());
    } else if (call != null && piece.plan != null && Schemas.isFromDatabase(call)) {
      works.put(
          new Stage.Work(piece, new Step("the read from the database", call.site().place()), null),
          own.extentOfOthers());
    }
    boolean executes =
        piece.batchOf() != null
            || (pieces.isRdd(piece)
                && inputs.stream()
                    .anyMatch(
                        input ->
                            input.plan != null
                                || (input.maker != null
                                    && !pieces.isRdd(input)
                                    && input.options.isEmpty())));
    boolean handsOn =
        !hasFunction
            && call != null
            && !pieces.isRdd(piece)
            && (piece.plan == null || call.is(Tag.SAME_DATA));
    Want below =
        handsOn
            ? want
            : regroups && !hasFunction
                ? Want.LEAST.over(own.extent())
                : (regroups ? own.unordered() : own).belowFunction();
    return new Stage(
        kind,
        own,
        feeding(
            own.extent() == Pass.Extent.FIRST ? inputs.stream().limit(1).toList() : inputs, below),
        List.of(),
        works,
        call == null ? null : Where.at(call.site(), call.name() + "()"),
        keeps ? Stage.Lasting.OUTPUT : executes ? Stage.Lasting.EXECUTION : Stage.Lasting.NOTHING);
  }

  private List<Piece> inputsOf(Piece piece) {
    Instance maker = piece.maker;
    Origin.Call call = piece.call();
    if (maker == null
        || maker.origin() instanceof Origin.Allocated
        || (call != null && (call.is(Tag.NAMES_VIEWS) || !isModelled(call)))) {
      return List.of();
    } else if (call != null && call.is(Tag.RUNS_EACH_BATCH) && pieces.isRdd(piece)) {
      return Stream.ofNullable(maker.peek(Instance.CONTENTS)).map(pieces::of).toList();
    }
    return lineage.parents(maker).stream().filter(pieces::isData).map(pieces::of).toList();
  }

  private static void addFunctions(
      Piece piece, Pass.Extent extent, Map<Stage.Work, Pass.Extent> works) {
    for (Shipment task : piece.maker == null ? List.<Shipment>of() : Lineage.tasksOf(piece.maker)) {
      works.put(
          new Stage.Work(
              piece, new Step(task.call().name() + "()", task.call().site().place()), task),
          extent);
    }
  }

  private static List<Stage.Feed> feeding(List<Piece> inputs, Want want) {
    return inputs.stream().map(input -> new Stage.Feed(input, want)).toList();
  }
}
