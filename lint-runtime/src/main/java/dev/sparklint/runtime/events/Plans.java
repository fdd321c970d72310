package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.PlanMetric;
import dev.sparklint.runtime.events.Events.PlanNode;
import dev.sparklint.runtime.events.Events.SqlPlan;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links tasks to SQL plans: a node's metric and a task's update name the same accumulator. */
final class Plans {
  static final String RECORDS_READ = "records read";
  static final String RECORDS_WRITTEN = "shuffle records written";
  static final String ROWS = "number of output rows";

  /** {@code batch} is 0 outside a stream. */
  private record Query(List<Frame> action, Tuning tuning, long batch) {}

  private final Application application;
  private final Map<Long, Query> queries = new Recent<>();
  private final Map<Long, Reading> readings = new Recent<>();
  private final Map<Long, Scan> scans = new Recent<>();

  Plans(Application application) {
    this.application = application;
  }

  void add(SqlPlan plan) {
    Query query = queries.computeIfAbsent(plan.executionId(), id -> queryOf(plan));
    PlanNode root = plan.sparkPlanInfo();
    if (root != null) {
      new Exchanges(root, new KeyColumns(plan.physicalPlanDescription()))
          .forEach(
              query.action(),
              query.tuning(),
              (node, reading) ->
                  accumulatorsOf(node, RECORDS_READ, RECORDS_WRITTEN)
                      .forEach(id -> readings.put(id, reading)));
      addScans(root, query);
    }
  }

  /** The exchange whose records the accumulator counts, as they are written or read. */
  @Nullable Reading readingOf(long accumulator) {
    return readings.get(accumulator);
  }

  @Nullable Scan scanOf(long accumulator) {
    return scans.get(accumulator);
  }

  private Query queryOf(SqlPlan start) {
    long batch =
        start.details().contains("DataStreamWriter")
            ? 1 + Objects.requireNonNullElse(start.rootExecutionId(), start.executionId())
            : 0;
    return new Query(
        Frame.ofTrace(start.details()), application.tuning().with(start.modifiedConfigs()), batch);
  }

  private void addScans(PlanNode node, Query query) {
    Scan scan =
        node.children().isEmpty()
            ? Scan.of(node.simpleString(), query.batch(), query.action())
            : null;
    if (scan != null) {
      accumulatorsOf(node, ROWS).forEach(id -> scans.put(id, scan));
    }
    node.children().forEach(child -> addScans(child, query));
  }

  private static Stream<Long> accumulatorsOf(PlanNode node, String... names) {
    return node.metrics().stream()
        .filter(metric -> List.of(names).contains(metric.name()))
        .map(PlanMetric::accumulatorId);
  }
}
