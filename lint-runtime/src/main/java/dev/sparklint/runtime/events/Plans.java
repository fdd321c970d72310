package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.PlanMetric;
import dev.sparklint.runtime.events.Events.PlanNode;
import dev.sparklint.runtime.events.Events.SqlPlan;
import dev.sparklint.runtime.events.ShuffleSource.Exchange;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Links tasks to SQL plans: an Exchange node and a task's update name the same accumulator. */
final class Plans {
  static final String RECORDS_READ = "records read";

  /** Also matches the nodes of plugins that replace Spark's, such as ColumnarExchange. */
  private static final Pattern EXCHANGE =
      Pattern.compile("\\w*Exchange (hash|range|Single|RoundRobin)[pP]artition");

  private final Map<Long, List<Frame>> actionsByExecution = new Recent<>();
  private final Map<Long, Exchange> exchangesByAccumulator = new Recent<>();

  void add(SqlPlan plan) {
    List<Frame> action =
        actionsByExecution.computeIfAbsent(plan.executionId(), id -> Frame.ofTrace(plan.details()));
    if (plan.sparkPlanInfo() != null) {
      add(plan.sparkPlanInfo(), new KeyColumns(plan.physicalPlanDescription()), action);
    }
  }

  @Nullable Exchange exchangeOf(long accumulator) {
    return exchangesByAccumulator.get(accumulator);
  }

  private void add(PlanNode node, KeyColumns keys, List<Frame> action) {
    String text = node.simpleString();
    Matcher exchange = EXCHANGE.matcher(text);
    if (exchange.lookingAt()) {
      String partitioning =
          exchange.group(1).replace("RoundRobin", "round-robin").toLowerCase(Locale.ROOT);
      List<String> columns = keys.of(node);
      boolean requested = text.contains(", REPARTITION") || text.contains(", REBALANCE");
      for (PlanMetric metric : node.metrics()) {
        if (metric.name().equals(RECORDS_READ)) {
          exchangesByAccumulator.put(
              metric.accumulatorId(), new Exchange(partitioning, columns, requested, action));
        }
      }
    }
    node.children().forEach(child -> add(child, keys, action));
  }
}
