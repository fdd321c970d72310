package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.SharedState;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Transfer;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Memo;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.keys.Shuffles;
import dev.sparklint.spark.lineage.AccumulatorReads;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.merges.Merges;
import dev.sparklint.spark.passes.Evaluation;
import dev.sparklint.spark.serialization.Serialization;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.spark.shipping.Shipper;
import dev.sparklint.spark.sql.Sql;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Relevance;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Watches the driver's code of one job, and hands what it sees to the analyses. */
final class DriverObserver implements Observer {
  static final Run.Budget BUDGET = new Run.Budget(4, 600, 100_000);

  /** Hears of the calls and writes too, for what only one language shows. */
  Observer companion = Observer.NONE;

  final SessionSettings settings;
  final Lineage lineage;
  final DriverState state;
  final Shuffles shuffles;
  final Evaluation evaluation;
  final Merges merges;
  final Memo<Shipment, Summaries.Behind> behind;
  final List<Shipment> shipments = new ArrayList<>();
  final List<Transfer> transfers = new ArrayList<>();
  final UnusedResults unusedResults;
  final Endpoints endpoints;
  final List<CutOff> cutOffs = new ArrayList<>();

  /**
   * For each task, the first call before it that was not followed, and so may have set a static.
   */
  final Map<Shipment, Stop> stoppedBefore = new HashMap<>();

  boolean addsFiles;
  boolean readsSettings;
  boolean checkpointing;

  private final Knowledge knowledge;
  private final Shipper shipper;
  private final AccumulatorReads accumulatorReads;
  private final Predicate<MethodShape> leadsToSpark;
  private @Nullable Stop firstStop;
  private boolean exhausted;
  private int clock;

  DriverObserver(
      Tracer tracer,
      SessionSettings settings,
      Summaries summaries,
      Sql.Files files,
      Predicate<MethodShape> leadsToSpark) {
    this.behind = new Memo<>(task -> summaries.behind(task.recorder().skipped()));
    this.knowledge = tracer.knowledge();
    this.settings = settings;
    this.leadsToSpark = leadsToSpark;
    this.shipper = new Shipper(tracer, settings::serializer);
    this.lineage = new Lineage(knowledge, tracer.store());
    this.accumulatorReads = new AccumulatorReads(tracer, lineage, shipments);
    this.endpoints = new Endpoints(knowledge);
    this.unusedResults = new UnusedResults(tracer);
    this.state = new DriverState(tracer, behind::get);
    this.shuffles = new Shuffles(tracer, shipper.records(), lineage, settings, files, cutOffs::add);
    this.evaluation = new Evaluation(tracer, lineage, shipper, shuffles::planOf, settings::option);
    this.merges = new Merges(tracer);
  }

  @Override
  public void called(Origin.Call call, Value result) {
    settings.called(call);
    endpoints.called(call);
    readsSettings |= call.is(Tag.READS_SETTINGS);
    accumulatorReads.called(call, result);
    for (LibraryEffect effect : call.known().effects()) {
      if (effect.kind() == LibraryEffect.Kind.SET_PROPERTY
          && call.arguments().get(0).text() != null) {
        state.set(
            SharedState.ofProperty(Texts.of(call.arguments().get(0)), call.site()),
            null,
            call.site());
      }
    }
    handOut(
        call.is(Tag.REGISTERS_ACCUMULATOR)
            ? call.inputs()
            : call.known().flow() == null ? call.arguments() : List.of());
    SparkOperator operator = call.known().operator();
    if (operator == null && !call.method().owner().startsWith(SparkCalls.PACKAGE)) {
      shuffles.escaped(
          call.known().flow() == null && !call.is(Tag.PRINTS) ? call.spreadArguments() : List.of(),
          call.site());
      evaluation.called(call, List.of(), result, List.of());
      companion.called(call, result);
      return;
    }
    addsFiles |= call.is(Tag.ADDS_FILE);
    List<Shipment> shipped = operator == null ? List.of() : ship(call, operator, result);
    lineage.called(call, shipped, result);
    companion.called(call, result);
    merges.called(call);
    int known = cutOffs.size();
    shuffles.called(call, shipped, result);
    if (call.is(Tag.NAMES_VIEWS) && cutOffs.size() > known) {
      evaluation.lostSight();
    }
    for (Shipment task : evaluation.called(call, shipped, result, shuffles.takeCommands())) {
      shipper.recheck(task);
      ran(task);
    }
    if (operator != null && operator.isAction()) {
      shipped.forEach(this::ran);
    }
  }

  private List<Shipment> ship(Origin.Call call, SparkOperator operator, Value result) {
    clock += operator.timing() == null ? 0 : 1;
    checkpointing |= operator.timing() == SparkOperator.Timing.CHECKPOINT;
    List<Shipment> shipped = shipper.ship(call, operator, result);
    shipments.addAll(shipped);
    shipped.forEach(state::shipped);
    shipped.forEach(this::noteStop);
    transfers.addAll(shipper.transfers(call, operator, shipped));
    return shipped;
  }

  /** The root returns code to Spark; the call stands for that, with the code as its argument. */
  void returned(Origin.Call call, Value code) {
    ship(call, SparkOperator.PLAIN_ACTION, code).forEach(this::ran);
  }

  private void ran(Shipment task) {
    state.ran(task);
    noteStop(task);
  }

  private void noteStop(Shipment task) {
    if (firstStop != null) {
      stoppedBefore.putIfAbsent(task, firstStop);
    }
  }

  private void handOut(List<Value> values) {
    for (Value value : values) {
      for (Instance each : value.instances()) {
        if (each.isExact() && knowledge.role(each.type().name()) == TypeFact.Role.ACCUMULATOR) {
          each.cell(Serialization.HANDED_OUT).initialize(Literal.of(true));
        }
      }
    }
  }

  @Override
  public void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    state.read(owner, field, value, site);
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    state.wrote(owner, field, value, site);
    companion.wrote(owner, field, value, site);
    if (owner == null || !owner.isExact()) {
      evaluation.published(value);
    }
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    state.changed(target, inputs, reset, site);
    companion.changed(target, inputs, reset, site);
    if (!target.isExact()) {
      inputs.forEach(evaluation::published);
    }
  }

  @Override
  public void used(Value value, Site site) {
    state.used(value, "", site);
  }

  @Override
  public void lookedUp(Value map, String key, Site site) {
    state.used(map, key, site);
  }

  @Override
  public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
    handOut(inputs);
    accumulatorReads.lostSight();
    endpoints.skipped(inputs, site);
    shuffles.escaped(inputs, site);
    evaluation.skipped(inputs, methods.isEmpty() || methods.stream().anyMatch(leadsToSpark), site);
    for (Value input : inputs) {
      input.instances().forEach(each -> each.forEachField((field, held) -> handOut(List.of(held))));
    }
    if (stop.limit() == Stop.Limit.RECURSION) {
      return;
    }
    firstStop = firstStop == null && !site.is(Circumstance.CLASS_SETUP) ? stop : firstStop;
    if (stop.limit() == Stop.Limit.UNREADABLE) {
      cutOffs.add(new CutOff(site, stop.describe()));
    }
    // Once the whole trace has no steps left, the first stop stands for all later ones.
    if (!exhausted && methods.stream().anyMatch(leadsToSpark) && Relevance.isAnyKnown(inputs)) {
      exhausted = stop.limit() == Stop.Limit.ALL_STEPS;
      cutOffs.add(
          new CutOff(
              site, "Spark code is checked without this caller's values: " + stop.describe()));
    }
    state
        .changerOfAny(inputs)
        .ifPresent(
            task ->
                cutOffs.add(
                    new CutOff(
                        task.call().site(),
                        "the driver may read what this task changes: " + stop.describe())));
  }

  @Override
  public void dropped(Value value, boolean named, int since, Site site) {
    if (value instanceof Instance result) {
      unusedResults.dropped(result, named, clock() == since, site);
    }
  }

  @Override
  public void leftLoop(Site site) {
    // Only a loop with Spark code in it can hide a finding.
    if (shipments.stream()
        .flatMap(task -> task.call().site().stack().stream())
        .anyMatch(call -> call.routine().equals(site.routine()))) {
      cutOffs.add(new CutOff(site, Stop.inLoop(site.place()).describe()));
    }
  }

  @Override
  public int clock() {
    return clock + companion.clock();
  }

  @Override
  public void tested(Value condition) {
    evaluation.tested(condition);
  }
}
