package dev.sparklint.spark.passes;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Action;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Site;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Want;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a call as an action. */
final class Actions {
  private Actions() {}

  static Action of(Origin.Call call) {
    return new Action(call.name() + "()", call.site());
  }

  /** One that may stand in SQL. */
  static Action at(String name, Where where) {
    Site call = where.site();
    return new Action(
        name,
        new Site(
            call.caller(), call.routine(), where.place(), call.circumstances(), call.guarded()));
  }

  static Want wantOf(Origin.Call call, SparkOperator operator, Knowledge knowledge) {
    boolean counts = call.is(Tag.COUNTS_ROWS);
    if (operator.timing() == SparkOperator.Timing.PARTIAL_ACTION && !call.name().equals("count")) {
      return (counts ? Want.COUNT : Want.ALL).over(Pass.Extent.FIRST);
    } else if (call.is(Tag.PICKS_PARTITIONS)) {
      return Want.ALL.over(Pass.Extent.SOME);
    } else if (counts || call.is(Tag.READS_NAMED_COLUMNS)) {
      return counts ? Want.COUNT : naming(call);
    }
    // A write into partitions or buckets sorts for itself.
    Builder writer =
        knowledge.role(call.method().owner()) == TypeFact.Role.PLAN ? new Builder(call) : null;
    return writer != null
            && (writer.has("partitionBy")
                || writer.has("bucketBy")
                || !writer.isOnFiles()
                || !call.is(Tag.WRITES_PATH))
        ? Want.ALL.unordered()
        : Want.ALL;
  }

  /** The columns whose names the call is given. */
  static Want naming(Origin.Call call) {
    return Want.GROUPS.reading(
        call.spreadArguments().stream()
            .filter(each -> each.text() != null)
            .<Expr>map(name -> Expr.Name.of(Texts.of(name).toLowerCase(Locale.ROOT)))
            .toList());
  }

  /**
   * What a lazy call computes at once, to learn its input's values, schema or size; null for
   * nothing.
   */
  static @Nullable Want inspectionBy(Origin.Call call, boolean isSpark4) {
    SparkOperator operator = call.known().operator();
    if (operator != null && operator.timing() == SparkOperator.Timing.SAMPLES) {
      return call.arguments().stream().anyMatch(each -> Objects.equals(each.number(), 1L))
          ? null
          : Want.ALL;
    } else if (!call.is(Tag.INSPECTS_INPUT)) {
      return null;
    } else if (call.is(Tag.NUMBERS_ROWS)) {
      return isSpark4 ? null : Want.ALL;
    } else if (call.is(Tag.READS_PATH)) {
      return new Builder(call).has("schema") ? null : Want.ALL;
    }
    return call.arguments().size() == 1 ? naming(call) : null;
  }

  /** Whether a cache keeps the records as they are, and not serialized. */
  static boolean cachesObjects(Origin.Call call) {
    return call.arguments().stream()
        .allMatch(
            level ->
                level instanceof Instance named
                    && (named.origin() instanceof Origin.LibraryConstant field
                            ? field.name()
                            : named.origin() instanceof Origin.Call getter ? getter.name() : "")
                        .matches("MEMORY_(ONLY|AND_DISK)"));
  }
}
