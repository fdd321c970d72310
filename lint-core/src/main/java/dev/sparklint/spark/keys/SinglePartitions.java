package dev.sparklint.spark.keys;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.source.Step;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds an RDD's {@code repartition(1)} or {@code coalesce(1)} under which a user function runs.
 */
final class SinglePartitions {
  private SinglePartitions() {}

  /** The request that this call makes harmful, by its own function or by being it. */
  static @Nullable Shuffle at(Origin.Call call, Knowledge knowledge) {
    if (knowledge.role(call.method().owner()) != TypeFact.Role.RDD) {
      return null;
    } else if (isRequest(call)) {
      boolean shuffles =
          !call.name().equals("coalesce")
              || call.arguments().stream()
                  .anyMatch(
                      each -> each instanceof Literal flag && Boolean.TRUE.equals(flag.value()));
      Step pulled = shuffles ? null : workBefore(call, knowledge);
      return pulled == null ? null : shuffleOf(call, pulled);
    }
    Origin.Call before = call.is(Tag.WORKS_ON_ROWS) ? previous(call) : null;
    while (before != null && before.is(Tag.CONVERTS)) {
      before = previous(before);
    }
    return before != null
            && knowledge.role(before.method().owner()) == TypeFact.Role.RDD
            && isRequest(before)
        ? shuffleOf(before, null)
        : null;
  }

  private static boolean isRequest(Origin.Call call) {
    return call.is(Tag.SETS_PARTITION_COUNT)
        && Objects.equals(call.arguments().get(0).number(), 1L);
  }

  /**
   * What follows an aggregate or a sort mostly formats a result, and the driver's own data is
   * small.
   */
  private static @Nullable Step workBefore(Origin.Call request, Knowledge knowledge) {
    Step work = null;
    for (Origin.Call call = previous(request); call != null; call = previous(call)) {
      SparkOperator operator = call.known().operator();
      Step step = new Step(call.name() + "()", call.site().place());
      if (operator != null && operator.shuffle() != null) {
        return call.name().toLowerCase(Locale.ROOT).contains("join") ? step : null;
      } else if (call.is(Tag.TAKES_INLINE_DATA)
          || call.is(Tag.SETS_PARTITION_COUNT)
          || knowledge.isDataset(call.method().owner())) {
        return null;
      } else if (knowledge.role(call.method().owner()) != TypeFact.Role.RDD) {
        break;
      }
      work = work == null && call.is(Tag.WORKS_ON_ROWS) ? step : work;
    }
    return work;
  }

  private static Origin.@Nullable Call previous(Origin.Call call) {
    return Records.source(call) instanceof Instance input ? input.call() : null;
  }

  private static Shuffle shuffleOf(Origin.Call call, @Nullable Step pulled) {
    return new Shuffle(
        call.site(),
        call.site().place(),
        call.name() + "(1)",
        Shuffle.Kind.SINGLE,
        Shuffle.Api.RDD,
        KeyShape.UNKNOWN,
        List.of(),
        1,
        new Shuffle.Grounds(RddShuffles.placeOfCount(call), pulled, List.of(), null));
  }
}
