package dev.sparklint.spark;

import dev.sparklint.catalog.Catalog;
import dev.sparklint.catalog.Knowledge;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.spark.driver.DriverObserver;
import dev.sparklint.spark.driver.DriverTraces;
import dev.sparklint.spark.driver.EntryPoints;
import dev.sparklint.spark.driver.ExecutorSetup;
import dev.sparklint.spark.driver.Watch;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.lineage.Usage;
import dev.sparklint.spark.serialization.Serializer;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Site;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that the analyses found out about one module. */
public final class Facts {
  /**
   * What the analyses and rules are told about the module.
   *
   * @param hotColumns lower-case names of columns that are known to have hot values
   */
  public record Module(
      Set<SourceFile> checked,
      Set<SourceFile> tests,
      List<Path> classpath,
      int javaLevel,
      Serializer serializer,
      Set<String> hotColumns) {}

  private final Module module;
  private final Program program;
  private final Knowledge knowledge;

  private final DriverObserver driver;
  private final ExecutorSetup executorSetup;
  private final Summaries summaries;
  private final List<Step> unresolved;
  private final Map<SourceFile, String> failures;
  private final Set<Object> changedByTasks = new HashSet<>();
  private final @Nullable Place firstSparkCode;

  public Facts(Module module, Program program, Catalog catalog, Watch watch) {
    this.module = module;
    this.program = program;
    this.knowledge = new Knowledge(catalog, program);

    Tracer tracer = new Tracer(program, knowledge);
    this.driver = new DriverObserver(tracer, module.serializer());
    EntryPoints entryPoints = new EntryPoints(program, knowledge, watch);
    DriverTraces traces = new DriverTraces(tracer, driver, entryPoints);
    this.unresolved = traces.run(watch);
    this.failures = traces.failures();
    this.executorSetup = new ExecutorSetup(tracer, driver);
    this.summaries = new Summaries(tracer);
    for (Task task : driver.tasks()) {

      changedByTasks.addAll(task.recorder().keysChanged());
    }
    summaries.cover(
        driver.tasks().stream().flatMap(task -> task.recorder().skipped().stream()).toList());
    changedByTasks.addAll(summaries.keysChanged());
    this.firstSparkCode =
        entryPoints.touching().stream()
            .map(MethodShape::body)
            .filter(Objects::nonNull)
            .map(Body::place)
            .findFirst()
            .orElse(null);
  }

  public Module module() {
    return module;
  }

  public Program program() {
    return program;
  }

  public Knowledge knowledge() {
    return knowledge;
  }

  /** What the traces of the driver saw. */
  public DriverObserver driver() {
    return driver;
  }

  public ExecutorSetup executorSetup() {
    return executorSetup;
  }

  public List<Task> tasks() {
    return driver.tasks();
  }

  public Usage usage(Task task) {
    return driver.lineage().usage(task);
  }

  /** The task's effects of one kind, however many calls down. */
  public List<Effect> effects(Task task, Summaries.Query query) {
    List<Effect> effects = task.recorder().effects();
    effects.removeIf(effect -> !query.matches(effect));
    effects.addAll(summaries.behind(task.recorder().skipped(), query));
    return effects;
  }

  public Set<SharedState> staticsReadByTasks() {
    return Stream.concat(
            tasks().stream().flatMap(task -> task.recorder().effects().stream()),
            summaries.allEffects())
        .filter(effect -> effect.kind() == Effect.Kind.STATIC_READ)
        .map(effect -> (SharedState) effect.target())
        .collect(Collectors.toSet());
  }

  /** Whether any task's code sets the state, so that executors may have their own. */
  public boolean isSetByTasks(SharedState state) {
    return changedByTasks.contains(state.key());
  }

  /** The files in which a trace broke down, with the cause. */
  public Map<SourceFile, String> failures() {
    return failures;
  }

  /** Operators that no trace reached, and calls that look like one but did not resolve. */
  public List<Step> unresolvedOperators() {
    return unresolved;
  }

  /** The first method that calls Spark, as a place for findings on the module as a whole. */
  public @Nullable Place firstSparkCode() {
    return firstSparkCode;
  }

  /** The preferred place if it is in a checked file; else the nearest call on the way that is. */
  public Place reportable(Place preferred, Site reachedAt) {
    Place place = preferred;
    for (Site site = reachedAt;
        site != null && !module.checked().contains(place.file());
        site = site.caller()) {
      place = site.place();
    }
    return place;
  }
}
