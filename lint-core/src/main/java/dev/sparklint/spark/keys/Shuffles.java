package dev.sparklint.spark.keys;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.Results;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.UnstableKey;
import dev.sparklint.source.Passage;
import dev.sparklint.source.SourceFile;
import dev.sparklint.spark.datasets.Datasets;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.plan.Command;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Layout;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.spark.sql.Sql;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects each shuffle that the driver sets up and that Spark then plans. */
public final class Shuffles {
  /** Note on a result: a grouping or a layout that the very next calls can still make matter. */
  private static final Object OPEN = "open shuffle";

  private final Knowledge knowledge;
  private final RddShuffles rdds;
  private final DatasetShuffles exchanges;
  private final Planner planner;
  private final Datasets datasets;
  private final Lineage lineage;
  private final Consumer<CutOff> cutOffs;
  private final List<Site> sqlTexts = new ArrayList<>();
  private final Set<Shuffle> found = new LinkedHashSet<>();
  private List<Passage> latestTexts = List.of();
  private List<Shuffle.Query> queries = List.of();

  /** The options of the job's session. */
  public interface Session {
    @Nullable Value option(String name);

    void setOption(String name, Value value);
  }

  public Shuffles(
      Tracer tracer,
      Records records,
      Lineage lineage,
      Session session,
      Sql.Files files,
      Consumer<CutOff> cutOffs) {
    this.cutOffs = cutOffs;
    this.lineage = lineage;
    this.knowledge = tracer.knowledge();
    this.rdds = new RddShuffles(tracer, records, this::cutOff);
    this.exchanges = new DatasetShuffles(session::option, found::add, cutOffs);
    this.planner = new Planner(exchanges);
    this.datasets =
        new Datasets(
            tracer,
            lineage,
            result -> new ValueShapes(tracer, Set.of()).ofKey(result),
            planner,
            files,
            new Sql.Listener() {
              @Override
              public void read(Site site, List<Passage> texts) {
                sqlTexts.add(site);
                latestTexts = texts;
              }

              @Override
              public void cutOff(CutOff cutOff) {
                cutOffs.accept(cutOff);
              }

              @Override
              public void guessed(SourceFile file) {
                exchanges.guessed(file);
              }

              @Override
              public void set(String option, String value) {
                session.setOption(option, Literal.of(value));
              }
            });
  }

  /** Call at the end of the trace, with what the root returns. */
  public void finish(@Nullable Value result) {
    // What is planned from here on runs for no action in sight.
    queries = List.copyOf(exchanges.queries);
    datasets.escaped(result == null ? List.of() : List.of(result));
    planner.runUnused();
  }

  public List<Shuffle> all() {
    return List.copyOf(found);
  }

  public List<Shuffle.Query> queries() {
    return queries;
  }

  public List<Results.LostOrder> lostOrders() {
    return List.copyOf(exchanges.lostOrders);
  }

  public Plan planOf(Value dataset) {
    return datasets.planOf(dataset);
  }

  /** What SQL has had Spark do since it was last asked. */
  public List<Command> takeCommands() {
    return planner.takeCommands();
  }

  public List<Site> sqlTexts() {
    return sqlTexts;
  }

  public List<UnstableKey> unstableKeys() {
    return rdds.unstableKeys();
  }

  /** Code that is out of sight gets the values. */
  public void escaped(List<Value> values, Site site) {
    exchanges.at(site);
    datasets.escaped(values);
  }

  public void called(Origin.Call call, List<Shipment> tasks, Value result) {
    SparkOperator operator = call.known().operator();
    if (operator != null) {
      found.addAll(rdds.of(call, operator, tasks));
      tasks.stream().filter(task -> call.name().equals("filter")).forEach(rdds::filtered);
      Optional.ofNullable(SinglePartitions.at(call, knowledge)).ifPresent(found::add);
    }
    exchanges.at(call.site());
    latestTexts = List.of();
    Layout layout = datasets.called(call, tasks, result);
    if (call.is(Tag.NAMES_VIEWS) && latestTexts.size() == 1 && result instanceof Instance rows) {
      // The text may have come from a file, of which the call alone shows nothing.
      lineage.linkNames(call, latestTexts.get(0).text(), rows);
    }
    List<Object> open = new ArrayList<>();
    if (layout != null && call.is(Tag.CONVERTS)) {
      open.add(layout);
    } else if (call.name().equals("groupByKey") && layout != null && !tasks.isEmpty()) {
      open.add(typedGrouping(call, tasks.get(0)));
    }
    for (Instance input : Records.source(call).instances()) {
      for (Object earlier : Cell.notes(input.peek(OPEN), Object.class)) {
        if (earlier instanceof Layout stage && call.is(Tag.WORKS_ON_ROWS)) {
          planner.works(stage);
        } else if (earlier instanceof Shuffle grouping && call.is(Tag.NEEDS_WHOLE_GROUPS)) {
          found.add(grouping);
        } else if (call.is(Tag.CONVERTS) || call.name().equals("mapValues")) {
          open.add(earlier);
        }
      }
    }
    if (!open.isEmpty() && result instanceof Instance made && made.isResultOf(call)) {
      made.cell(OPEN).initialize(Either.ofAll(open.stream().map(Literal::of).toList()));
    }
  }

  /** {@code groupByKey} on a Dataset moves the rows only if the next call needs whole groups. */
  private Shuffle typedGrouping(Origin.Call call, Shipment key) {
    Exchange.Count count = exchanges.configured();
    return new Shuffle(
        call.site(),
        call.site().place(),
        "groupByKey()",
        Shuffle.Kind.GROUP,
        Shuffle.Api.DATASET,
        rdds.shapeOf(key.result(), call),
        List.of(),
        count.value(),
        Shuffle.Grounds.countedAt(count.written()));
  }

  private void cutOff(Origin.Call shuffle, String reason) {
    cutOffs.accept(
        new CutOff(
            shuffle.site(),
            "the key of " + shuffle.name() + "() is known only in part: " + reason));
  }
}
