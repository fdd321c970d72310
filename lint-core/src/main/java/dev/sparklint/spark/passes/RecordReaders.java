package dev.sparklint.spark.passes;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.facts.Pass;
import dev.sparklint.spark.effects.Randomness;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Want;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows one value in an RDD's records towards the action, to see whether anything depends on it.
 */
final class RecordReaders {
  /** {@code guessed} if the value goes into records that are not followed part by part. */
  record Read(Pass.Extent extent, boolean guessed) {}

  private final Records records;
  private final Instance source;
  private final Predicate<Instance> actionReads;
  private final Set<List<Object>> seen = new HashSet<>();

  RecordReaders(Records records, Instance source, Predicate<Instance> actionReads) {
    this.records = records;
    this.source = source;
    this.actionReads = actionReads;
  }

  /** Whether a plan reads the value out of a function's result, which may be a bean. */
  static boolean isWanted(Value result, Instance source, Want want) {
    return (result instanceof Instance bean
            && bean.origin() instanceof Origin.Allocated
            && bean.peek(Instance.CONTENTS) == null)
        ? bean.fields().entrySet().stream()
            .anyMatch(
                field ->
                    Randomness.shows(field.getValue(), source)
                        && want.reads(field.getKey().name().toLowerCase(Locale.ROOT)))
        : !want.readsNothing();
  }

  /** Null if nothing does. */
  @Nullable Read from(Dependence.Visit maker) {
    return from(maker, Pass.Extent.ALL, false);
  }

  private @Nullable Read from(Dependence.Visit visit, Pass.Extent extent, boolean lost) {
    Instance rdd = visit.piece.maker;
    if (!seen.add(List.of(visit, extent, lost))
        || (!lost && rdd != null && !Randomness.shows(records.of(rdd), source))) {
      return null;
    } else if (visit.consumers.isEmpty()) {
      return (lost ? !visit.stage.own().readsNothing() : actionReads.test(source))
          ? new Read(extent, lost)
          : null;
    }
    return visit.consumers.stream()
        .map(consumer -> through(consumer, rdd, extent, lost))
        .filter(Objects::nonNull)
        .min(Comparator.comparing(Read::extent))
        .orElse(null);
  }

  private @Nullable Read through(
      Dependence.Visit consumer, @Nullable Instance input, Pass.Extent extent, boolean lost) {
    Stage stage = consumer.stage;
    Origin.Call call = consumer.piece.call();
    SparkOperator operator = call == null ? null : call.known().operator();
    if (stage.kind() == Effort.Kind.CHOICE) {
      return from(consumer, extent, lost);
    } else if (consumer.piece.plan != null && input != null && !lost) {
      boolean wanted =
          isWanted(records.of(input), source, stage.own())
              && !consumer.isBehind(Dependence.Between.UNREAD_FUNCTION);
      return wanted
          ? new Read(
              stage.own().extentOfOthers() == Pass.Extent.ALL ? extent : Pass.Extent.SOME, true)
          : null;
    } else if (stage.kind() == Effort.Kind.FILTERING_FUNCTION) {
      boolean tests =
          stage.works().keySet().stream()
              .map(Stage.Work::task)
              .anyMatch(
                  task ->
                      task != null
                          && task.result() != null
                          && Randomness.shows(task.result(), source));
      return tests ? new Read(extent, false) : from(consumer, Pass.Extent.SOME, lost);
    }
    boolean followed =
        operator != null
            && operator.output() != null
            && operator.output() != SparkOperator.Output.SAME_KEYS;
    return from(consumer, extent, lost || !followed);
  }
}
