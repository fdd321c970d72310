package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.PlanNode;
import dev.sparklint.runtime.events.ShuffleSource.Exchange;
import dev.sparklint.runtime.events.ShuffleSource.Position;
import dev.sparklint.runtime.events.ShuffleSource.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The exchanges of one plan, each with the operator that reads it. */
final class Exchanges {
  /** Also matches the nodes of plugins that replace Spark's, such as ColumnarExchange. */
  private static final Pattern EXCHANGE =
      Pattern.compile(
          "\\w*Exchange\\w* (?:gpu)?(hash|range|single|roundrobin)partition",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern PARTITIONS = Pattern.compile("[ (](\\d{1,9})\\)[^()]*+$");
  private static final Pattern ADAPTIVE_READ =
      Pattern.compile("\\w*(AQEShuffleRead|CustomShuffleReader)");
  private static final Pattern PASSES_ROWS_ON =
      Pattern.compile(
          "\\w*(QueryStage|ShuffleRead|InputAdapter|WholeStageCodegen|ReusedExchange|ToRow|ToColumnar|GroupLimit|Coalesce(Batches)?\\b(?! \\d))|\\w*Sort ");
  private static final Pattern JOIN_TYPE =
      Pattern.compile("], (Inner|Cross|(Left|Right|Full)Outer|Left(Semi|Anti)|ExistenceJoin)");

  /** A node with the way to it. Identity compares them. */
  private static final class Node {
    final PlanNode plan;
    final @Nullable Node parent;
    final String name;

    Node(PlanNode plan, @Nullable Node parent) {
      this.plan = plan;
      this.parent = parent;
      this.name = plan.simpleString().split("[ (]", 2)[0];
    }

    Stream<Node> above() {
      return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
    }
  }

  private record Found(Node node, String partitioning, List<String> columns, Node reader) {
    boolean isRequested() {
      return Exchanges.isRequested(node.plan);
    }

    Use use() {
      return isRequested() ? Use.OTHER : useOf(reader);
    }
  }

  private final KeyColumns keys;
  private final List<Found> found = new ArrayList<>();
  private final Map<Node, Integer> order = new HashMap<>();

  Exchanges(PlanNode root, KeyColumns keys) {
    this.keys = keys;
    visit(new Node(root, null));
  }

  void forEach(List<Frame> action, Tuning tuning, BiConsumer<PlanNode, Reading> taker) {
    Map<List<Object>, List<Found>> alike =
        found.stream()
            .collect(
                Collectors.groupingBy(
                    each ->
                        List.of(
                            each.partitioning(), each.columns(), each.isRequested(), each.use())));
    for (List<Found> group : alike.values()) {
      // Both sides of a join are one operator's.
      List<Node> operators =
          group.stream()
              .map(Exchanges::operatorOf)
              .distinct()
              .sorted(Comparator.comparing(order::get))
              .toList();
      for (Found each : group) {
        Position position = new Position(operators.indexOf(operatorOf(each)), operators.size());
        Matcher partitions = PARTITIONS.matcher(each.node().plan.simpleString());
        taker.accept(
            each.node().plan,
            new Reading(
                new Exchange(
                    each.partitioning(),
                    each.columns(),
                    each.isRequested(),
                    each.use(),
                    position,
                    action),
                modeOf(each.node()),
                partitions.find() ? Integer.parseInt(partitions.group(1)) : 0,
                tuning,
                useOf(each.reader()) == Use.JOIN ? joinOf(each) : null));
      }
    }
  }

  private void visit(Node node) {
    node.plan.children().forEach(child -> visit(new Node(child, node)));
    order.put(node, order.size());
    Matcher exchange = EXCHANGE.matcher(node.plan.simpleString());
    if (exchange.lookingAt()) {
      String partitioning =
          exchange.group(1).toLowerCase(Locale.ROOT).replace("roundrobin", "round-robin");
      Node reader = node.above().filter(each -> !passesRowsOn(each.plan)).findFirst().orElse(node);
      found.add(new Found(node, partitioning, keys.of(node.plan), reader));
    }
  }

  private static Node operatorOf(Found exchange) {
    return exchange.use() == Use.JOIN ? exchange.reader() : exchange.node();
  }

  private static Use useOf(Node reader) {
    if (reader.name.contains("Join")) {
      return Use.JOIN;
    } else if (reader.name.matches("\\w*(Aggregate|Group)\\w*")) {
      return Use.GROUP;
    }
    return reader.name.contains("Window") ? Use.WINDOW : Use.OTHER;
  }

  private static Reading.Mode modeOf(Node exchange) {
    String read =
        exchange
            .above()
            .takeWhile(node -> passesRowsOn(node.plan))
            .map(node -> node.plan.simpleString())
            .filter(text -> ADAPTIVE_READ.matcher(text).lookingAt())
            .findFirst()
            .orElse("");
    if (read.contains("local")) {
      return Reading.Mode.BY_MAPPER;
    } else if (read.contains("skewed")) {
      return Reading.Mode.SPLIT;
    }
    return read.contains("coalesced") ? Reading.Mode.MERGED : Reading.Mode.ONE_FOR_EACH_TASK;
  }

  private static Reading.Join joinOf(Found exchange) {
    Node join = exchange.reader();
    Matcher type = JOIN_TYPE.matcher(join.plan.simpleString());
    List<PlanNode> sides = join.plan.children().stream().map(Exchanges::firstOperatorIn).toList();
    return new Reading.Join(
        type.find() ? type.group(1) : "",
        sides.stream()
            .limit(1)
            .anyMatch(side -> side.metrics().equals(exchange.node().plan.metrics())),
        exchange.node().above().anyMatch(node -> node.name.equals("AdaptiveSparkPlan")),
        sides.stream()
            .allMatch(
                side -> EXCHANGE.matcher(side.simpleString()).lookingAt() && !isRequested(side)),
        join.above()
            .takeWhile(node -> !node.name.contains("Exchange"))
            .anyMatch(Exchanges::reliesOnPartitioning));
  }

  private static boolean reliesOnPartitioning(Node node) {
    return useOf(node) != Use.OTHER
        && !node.name.startsWith("Broadcast")
        && !node.name.contains("Limit")
        // An aggregate's first half takes rows in any order; its second follows a shuffle if it
        // needs one.
        && (useOf(node) != Use.GROUP
            || node.above()
                .filter(each -> !passesRowsOn(each.plan))
                .limit(1)
                .noneMatch(next -> next.name.contains("Exchange")));
  }

  private static PlanNode firstOperatorIn(PlanNode node) {
    return passesRowsOn(node) && node.children().size() == 1
        ? firstOperatorIn(node.children().get(0))
        : node;
  }

  private static boolean passesRowsOn(PlanNode node) {
    return PASSES_ROWS_ON.matcher(node.simpleString()).lookingAt();
  }

  private static boolean isRequested(PlanNode exchange) {
    return exchange.simpleString().contains(", REPARTITION")
        || exchange.simpleString().contains(", REBALANCE");
  }
}
