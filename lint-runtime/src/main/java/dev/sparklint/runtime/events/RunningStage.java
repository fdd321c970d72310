package dev.sparklint.runtime.events;

import static java.util.Objects.requireNonNullElse;

import dev.sparklint.runtime.events.Events.Accumulable;
import dev.sparklint.runtime.events.Events.Input;
import dev.sparklint.runtime.events.Events.Metrics;
import dev.sparklint.runtime.events.Events.RddInfo;
import dev.sparklint.runtime.events.Events.ShuffleRead;
import dev.sparklint.runtime.events.Events.StageInfo;
import dev.sparklint.runtime.events.Events.TaskEnd;
import dev.sparklint.runtime.events.Events.TaskInfo;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tasks of one stage so far. */
final class RunningStage {
  private static final Metrics NO_METRICS = new Metrics(0, 0, 0, null, null, null);

  /**
   * What a map stage has left; {@code accumulator} leads to its exchange, and {@code call} is
   * PySpark's.
   */
  record Output(Branch.Written written, long accumulator, @Nullable Frame call) {}

  /** What is known of a branch when the stage starts, and the exchange of its busiest task. */
  private static final class Slot {
    final Lineage.Part part;
    final List<Output> inputs;
    final Map<Long, Task> tasks = new TreeMap<>();
    @Nullable Reading reading;
    long parallelism;
    long mostRecords;

    /** What its busiest task counted of exchanges. */
    List<Accumulable> reads = List.of();

    Slot(Lineage.Part part, List<Output> inputs) {
      this.part = part;
      this.inputs = inputs;
    }
  }

  private final StageInfo info;
  private final Lineage lineage;
  private final Plans plans;
  private final Application application;
  private final NavigableMap<Integer, Slot> slotsByStart = new TreeMap<>();
  private final Map<Long, Task> tasks = new TreeMap<>();
  private final Map<Long, Stage.Scanned> scanned = new TreeMap<>();
  private final Map<String, String> names = new HashMap<>();
  private Branch.Written written = new Branch.Written(0, 0, 0);
  private long writtenBy = -1;
  private int cores;

  RunningStage(StageInfo info, Map<Integer, Output> outputs, Plans plans, Application application) {
    this.info = info;
    // A tool that trims a log may leave the RDDs out.
    this.lineage =
        new Lineage(
            info.rdds().isEmpty()
                ? List.of(new RddInfo(-1, "", "", List.of(), info.tasks(), null))
                : info.rdds());
    this.plans = plans;
    this.application = application;
    for (Lineage.Part part : lineage.parts()) {
      List<@Nullable Output> inputs =
          lineage.shuffledInto(part.top()).stream().<@Nullable Output>map(outputs::get).toList();
      Slot slot =
          new Slot(
              part,
              inputs.contains(null)
                  ? List.of()
                  : inputs.stream().filter(Objects::nonNull).toList());
      // A task that fails does not say which exchange it read.
      slot.inputs.stream()
          .max(Comparator.comparingLong(input -> input.written().records()))
          .ifPresent(largest -> reads(slot, plans.readingOf(largest.accumulator())));
      slotsByStart.put(part.start(), slot);
    }
  }

  void add(TaskEnd event) {
    TaskInfo ended = event.info();
    boolean numbered = ended.partition() != null && ended.partition() >= 0;
    int partition = numbered ? Objects.requireNonNull(ended.partition()) : ended.index();
    // Before Spark 3.3 there is only the index, which each attempt at the stage counts anew.
    long key = numbered ? partition : ((long) event.stageAttempt() << Integer.SIZE) + partition;
    Metrics metrics = requireNonNullElse(event.metrics(), NO_METRICS);
    Task task = taskOf(partition, event.end().reason().equals("Success"), ended, metrics);
    Task earlier = tasks.get(key);
    // A speculative copy or a repeated stage can succeed a second time.
    if (earlier != null
        && (earlier.succeeded() || (!task.succeeded() && earlier.records() >= task.records()))) {
      return;
    }
    cores = Math.max(cores, application.cores());
    tasks.put(key, task);
    Slot slot = key == partition || slotsByStart.size() == 1 ? slotOf(partition) : null;
    if (slot != null) {
      slot.tasks.put(key, task);
    }
    if (task.succeeded()) {
      count(ended.accumulables(), metrics);
      if (slot != null && task.records() > slot.mostRecords) {
        slot.mostRecords = task.records();
        slot.reads =
            ended.accumulables().stream()
                .filter(update -> update.name().equals(Plans.RECORDS_READ))
                .toList();
        reads(slot, mainExchange(slot.reads));
      }
    }
  }

  /** Whether the plans so far have each exchange that its tasks read. */
  boolean findExchanges() {
    slotsByStart.values().stream()
        .filter(slot -> slot.reading == null)
        .forEach(slot -> reads(slot, mainExchange(slot.reads)));
    return slotsByStart.values().stream()
        .allMatch(slot -> slot.reading != null || slot.reads.isEmpty());
  }

  /** Under the id of its last RDD, if it has written a whole shuffle. */
  void leaveOutputIn(Map<Integer, Output> outputs) {
    lineage
        .last()
        .filter(rdd -> isWhole())
        .ifPresent(
            rdd ->
                outputs.put(
                    rdd.id(),
                    new Output(
                        written,
                        writtenBy,
                        rdd.name().equals("PairwiseRDD")
                            ? Frame.ofCallSite(rdd.callSite()).orElse(null)
                            : null)));
  }

  /** The stack of its action, and the calls that made its RDDs. */
  List<Frame> calls() {
    return Stream.concat(
            Frame.ofTrace(info.details()).stream(),
            info.rdds().stream().flatMap(rdd -> Frame.ofCallSite(rdd.callSite()).stream()))
        .distinct()
        .toList();
  }

  Stage toStage(boolean completed) {
    List<Frame> action = Frame.ofTrace(info.details());
    return new Stage(
        info.id(),
        completed,
        info.tasks(),
        isWhole(),
        cores,
        tasks.values().stream().filter(Task::succeeded).toList(),
        slotsByStart.values().stream().map(slot -> branchOf(slot, completed)).toList(),
        info.rdds().stream().map(RunningStage::rddOf).toList(),
        List.copyOf(scanned.values()),
        action.isEmpty() ? Frame.ofCallSite(info.name()).stream().toList() : action);
  }

  private boolean isWhole() {
    return info.tasks() >= lineage.last().map(RddInfo::partitions).orElse(0);
  }

  private @Nullable Slot slotOf(int partition) {
    Map.Entry<Integer, Slot> entry = slotsByStart.floorEntry(partition);
    return entry == null || partition >= entry.getKey() + sizeOf(entry.getValue())
        ? null
        : entry.getValue();
  }

  private int sizeOf(Slot slot) {
    return slot.part.top().partitions() > 0 ? slot.part.top().partitions() : info.tasks();
  }

  private void reads(Slot slot, @Nullable Reading reading) {
    if (reading != null) {
      slot.parallelism =
          slot.reading == null ? application.parallelism(reading.tuning()) : slot.parallelism;
      slot.reading = reading;
    }
  }

  private Branch branchOf(Slot slot, boolean completed) {
    RddInfo top = slot.part.top();
    boolean cached = lineage.mayReadCache(top);
    // A task that finds its partition in a cache reads no shuffle, and is no peer of those that do.
    List<Task> readers =
        slot.tasks.values().stream()
            .filter(task -> task.succeeded() || !completed)
            .filter(task -> !cached || task.records() > 0 || task.inputBytes() == 0)
            .toList();
    boolean readsAll =
        isWhole()
            && readers.size() == slot.tasks.size()
            && (slot.reading == null || slot.reading.mode() != Reading.Mode.SPLIT);
    return new Branch(
        slot.reading != null ? slot.reading.exchange() : rddCall(slot),
        slot.reading,
        readers,
        slot.part.start(),
        completed || !readsAll ? readers.size() : sizeOf(slot),
        readsAll
            ? slot.inputs.stream().map(Output::written).reduce(Branch.Written::plus).orElse(null)
            : null,
        slot.parallelism);
  }

  /** PySpark puts the user's call on the RDD that feeds a shuffle, not on the one that reads it. */
  private ShuffleSource.@Nullable RddCall rddCall(Slot slot) {
    return lineage
        .shuffleReader(slot.part.top())
        .flatMap(
            reader ->
                slot.inputs.stream()
                    .map(Output::call)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .or(() -> Frame.ofCallSite(reader.callSite())))
        .map(ShuffleSource.RddCall::new)
        .orElse(null);
  }

  private void count(List<Accumulable> updates, Metrics metrics) {
    if (metrics.written() != null) {
      written =
          written.plus(
              new Branch.Written(metrics.written().records(), metrics.written().bytes(), 1));
    }
    for (Accumulable update : updates) {
      Scan scan = update.name().equals(Plans.ROWS) ? plans.scanOf(update.id()) : null;
      if (scan != null) {
        scanned.merge(
            update.id(),
            new Stage.Scanned(scan, update.amount()),
            (sum, more) -> new Stage.Scanned(scan, sum.rows() + more.rows()));
      } else if (update.name().equals(Plans.RECORDS_WRITTEN)) {
        writtenBy = update.id();
      }
    }
  }

  /** Of the two sides of a join, the one that brought more records. */
  private @Nullable Reading mainExchange(List<Accumulable> updates) {
    return updates.stream()
        .filter(
            update ->
                update.name().equals(Plans.RECORDS_READ) && plans.readingOf(update.id()) != null)
        .max(Comparator.comparingLong(Accumulable::amount))
        .map(update -> plans.readingOf(update.id()))
        .orElse(null);
  }

  private Task taskOf(int partition, boolean succeeded, TaskInfo ended, Metrics metrics) {
    ShuffleRead read = requireNonNullElse(metrics.shuffle(), new ShuffleRead(0, 0, 0));
    Input input = requireNonNullElse(metrics.input(), new Input(0, 0));
    return new Task(
        partition,
        succeeded,
        names.computeIfAbsent(ended.executor(), name -> name),
        names.computeIfAbsent(ended.host(), name -> name),
        ended.launched(),
        ended.finished(),
        metrics.runMillis(),
        metrics.gcMillis(),
        read.records(),
        read.localBytes() + read.remoteBytes(),
        input.records(),
        input.bytes(),
        metrics.spilledBytes());
  }

  private static Rdd rddOf(RddInfo rdd) {
    return new Rdd(
        rdd.id(),
        Frame.ofCallSite(rdd.callSite()).orElse(null),
        rdd.parents(),
        rdd.partitions(),
        rdd.isPersisted());
  }
}
