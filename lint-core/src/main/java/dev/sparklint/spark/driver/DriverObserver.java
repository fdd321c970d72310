package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.source.Place;
import dev.sparklint.spark.effects.Owners;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.keys.Shuffles;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.serialization.Serialization;
import dev.sparklint.spark.serialization.Serializer;
import dev.sparklint.spark.shipping.Shipper;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.spark.shipping.Transfer;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches the driver's code, and hands what it sees to the analyses. */
public final class DriverObserver implements Observer {
  private final Knowledge knowledge;
  private final SerializerSetting serializer;
  private final Shipper shipper;
  private final Lineage lineage;
  private final DriverState state;
  private final SessionSettings settings = new SessionSettings();
  private final Shuffles shuffles;
  private final List<Task> tasks = new ArrayList<>();
  private final List<Task> awaitingCheckpoint = new ArrayList<>();
  private final List<Transfer> transfers = new ArrayList<>();
  private final List<DroppedResult> dropped = new ArrayList<>();
  private final Set<Place> reached = new HashSet<>();
  private final Set<Task> withAddedFiles = new HashSet<>();
  private int firstTaskOfTrace;
  private boolean addsFiles;
  private boolean checkpointing;
  private int clock;

  public DriverObserver(Tracer tracer, Serializer configured) {
    this.knowledge = tracer.knowledge();
    this.serializer = new SerializerSetting(tracer.program(), configured);
    this.shipper = new Shipper(tracer, serializer::current);
    this.lineage = new Lineage(knowledge, tracer.store());
    this.state = new DriverState(tracer.store(), new Owners(tracer.program(), knowledge));
    this.shuffles = new Shuffles(tracer, shipper.records(), lineage.names(), settings::option);
  }

  @Override
  public void called(Origin.Call call, Value result) {
    serializer.called(call);
    for (LibraryEffect effect : call.known().effects()) {
      if (effect.kind() == LibraryEffect.Kind.SET_MASTER
          || effect.kind() == LibraryEffect.Kind.SET_OPTION) {
        settings.called(call, effect.kind());
      } else if (effect.kind() == LibraryEffect.Kind.SET_PROPERTY
          && call.arguments().get(0).text() != null) {
        state.set(new SharedState(null, Texts.of(call.arguments().get(0))), null, call.site());
      }
    }
    handOut(
        call.name().equals("register")
            ? call.inputs()
            : call.known().flow() == null ? call.arguments() : List.of());
    SparkOperator operator = call.known().operator();
    if (operator == null && !call.method().owner().startsWith("org.apache.spark.")) {
      return;
    }
    reached.add(call.site().place());
    addsFiles |= call.name().equals("addFile");
    List<Task> shipped = operator == null ? List.of() : ship(call, operator, result);
    for (Task task : lineage.called(call, shipped, result)) {
      shipper.recheck(task);
      state.ran(task);
    }
    if (operator != null && operator.isAction()) {
      shipped.forEach(state::ran);
    }
    shuffles.called(call, shipped, result);
  }

  private List<Task> ship(Origin.Call call, SparkOperator operator, Value result) {
    clock += operator.timing() == null ? 0 : 1;
    checkpointing |= operator.timing() == SparkOperator.Timing.CHECKPOINT;
    List<Task> shipped = shipper.ship(call, operator, result);
    (operator.code() == SparkOperator.Code.CHECKPOINTED ? awaitingCheckpoint : tasks)
        .addAll(shipped);
    shipped.forEach(state::shipped);
    transfers.addAll(shipper.transfers(call, operator, shipped));
    return shipped;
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

  void startTrace(Body body) {
    serializer.startTrace(body.display().endsWith(".main()"));
  }

  /** Ends the trace from one entry point; its caller gets the result. */
  void endTrace(@Nullable Value result, Body body) {
    if (result != null) {
      state.used(result, "", new Site(null, body, body.place(), Set.of(), false));
    }
    if (checkpointing) {
      tasks.addAll(awaitingCheckpoint);
    }
    if (addsFiles) {
      withAddedFiles.addAll(tasks.subList(firstTaskOfTrace, tasks.size()));
    }
    firstTaskOfTrace = tasks.size();
    addsFiles = false;
    awaitingCheckpoint.clear();
    checkpointing = false;
    state.endTrace();
    settings.endTrace();
  }

  @Override
  public void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    state.read(owner, field, value, site);
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    state.wrote(owner, field, value, site);
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    state.changed(target, inputs, reset, site);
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
  public void skipped(MethodShape method, List<Value> inputs, Site site) {
    handOut(inputs);
    for (Value input : inputs) {
      input.instances().forEach(each -> each.forEachField((field, held) -> handOut(List.of(held))));
    }
  }

  @Override
  public void dropped(Value value, boolean named, int since, Site site) {
    if (!(value instanceof Instance result)
        || result.isConsumed()
        || !(result.origin() instanceof Origin.Call call)
        || call.receiver() == null) {
      return;
    }
    TypeFact.Role role = knowledge.role(result.type().name());
    TypeFact.Role source = knowledge.role(call.method().owner());
    SparkOperator operator = call.known().operator();
    boolean lazy =
        role != null
            && role.isDistributed()
            && source != null
            && (source.isDistributed() || source == TypeFact.Role.PLAN)
            && call.method().owner().startsWith("org.apache.spark.")
            && (operator == null
                || operator.timing() == null
                || operator.timing() == SparkOperator.Timing.SAMPLES);
    boolean direct = call.site().place().equals(site.place());
    // A helper that also ran or cached something was not called for its result alone.
    boolean fresh =
        direct
            || (clock == since
                && call.site().stack().stream()
                    .anyMatch(each -> each.place().equals(site.place())));
    // Building a Dataset checks its columns, so a short try around it may be just that check.
    boolean probe = role == TypeFact.Role.DATASET && site.is(Circumstance.PROBING);
    if (lazy && fresh && !probe) {
      dropped.add(new DroppedResult(call, site, named));
    }
  }

  @Override
  public int clock() {
    return clock;
  }

  @Override
  public int notes() {
    return clock + state.notes();
  }

  /** Whether some trace made the call into Spark at this place. */
  public boolean hasReached(Place call) {
    return reached.contains(call);
  }

  public boolean isInJobThatAddsFiles(Task task) {
    return withAddedFiles.contains(task);
  }

  public List<Task> tasks() {
    return tasks;
  }

  public List<Transfer> transfers() {
    return transfers;
  }

  public List<DroppedResult> droppedResults() {
    return dropped;
  }

  public List<LostUpdate> lostUpdates() {
    return state.lostUpdates();
  }

  /** The static state that any trace of the driver sets. */
  public Map<SharedState, Site> staticWrites() {
    return state.allWrites();
  }

  /** The keys that any trace sets in a static map; an empty key stands for any. */
  public Set<String> keysSet(SharedState map) {
    return state.keysSet(map);
  }

  /** Whether a static initializer that was traced makes this write too. */
  public boolean isLoadedByEveryJvm(Site write) {
    return state.isLoadedByEveryJvm(write);
  }

  public List<SessionSettings.LocalMaster> localMasters() {
    return settings.localMasters();
  }

  public Lineage lineage() {
    return lineage;
  }

  public Shuffles shuffles() {
    return shuffles;
  }
}
