package dev.sparklint.runtime.skew;

import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.Recent;
import dev.sparklint.runtime.events.Scan;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.skew.Recomputed.Pass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the scans and the RDDs of one application that were computed more than once. */
public final class Repeats {
  /** Of more sources, the one that has not been read for longest is judged and forgotten. */
  private static final int MOST_OPEN = 2_000;

  private static final int MOST_PASSES = 10_000;

  /** The passes so far over one thing. */
  private static final class Open {
    final @Nullable Frame call;
    final boolean stored;
    final Set<Long> columnIds = new HashSet<>();
    final List<Pass> passes = new ArrayList<>();

    Open(@Nullable Frame call, boolean stored) {
      this.call = call;
      this.stored = stored;
    }
  }

  private final Path log;
  private final Consumer<Recomputed> found;
  private final Map<Object, Open> open = new LinkedHashMap<>(16, 0.75f, true);
  private final Computations computations = new Computations();
  private final Set<List<Integer>> told = Collections.newSetFromMap(new Recent<>());

  public Repeats(Path log, Consumer<Recomputed> found) {
    this.log = log;
    this.found = found;
  }

  public void add(Stage stage) {
    if (!stage.completed()) {
      return;
    }
    for (Stage.Scanned read : stage.scans()) {
      Scan scan = read.scan();
      Open earlier = open.get(scan.source());
      // The same path in another Dataset may have been written in between.
      if (earlier != null
          && !earlier.columnIds.isEmpty()
          && !scan.columnIds().isEmpty()
          && scan.stored()
          && Collections.disjoint(earlier.columnIds, scan.columnIds())) {
        judge(Objects.requireNonNull(open.remove(scan.source())));
      }
      Open source = open.computeIfAbsent(scan.source(), key -> new Open(null, scan.stored()));
      source.columnIds.addAll(scan.columnIds());
      if (stage.whole()) {
        add(source, new Pass(stage.id(), scan.action(), read.rows(), stage.millis()));
      }
    }
    long rows =
        stage.tasks().stream().mapToLong(task -> task.records() + task.inputRecords()).sum();
    computations.add(
        stage,
        (rdd, fromSource) -> {
          // The RDDs inside a query have the action's call site.
          if (rdd.callSite() != null
              && stage.action().stream()
                  .limit(1)
                  .noneMatch(frame -> frame.toString().equals(String.valueOf(rdd.callSite())))) {
            add(
                open.computeIfAbsent(rdd.id(), key -> new Open(rdd.callSite(), fromSource)),
                new Pass(stage.id(), stage.action(), rows, stage.millis()));
          }
        });
    for (Iterator<Open> oldest = open.values().iterator();
        open.size() > MOST_OPEN;
        oldest.remove()) {
      judge(oldest.next());
    }
  }

  /**
   * Of the RDDs that the same stages computed, the last stands for all, and for the scans below it.
   */
  public void finish() {
    open.entrySet().stream()
        .sorted(
            Comparator.comparingInt(
                entry ->
                    entry.getKey() instanceof Integer id ? -id : entry.getValue().stored ? 1 : 2))
        .forEach(entry -> judge(entry.getValue()));
    open.clear();
  }

  private static void add(Open thing, Pass pass) {
    if (thing.passes.size() < MOST_PASSES) {
      thing.passes.add(pass);
    }
  }

  /** A scan that gave fewer rows than another was cut short by a filter or a limit. */
  private void judge(Open thing) {
    long most = thing.passes.stream().mapToLong(Pass::rows).max().orElse(0);
    List<Pass> full =
        thing.passes.stream().filter(pass -> thing.call != null || pass.rows() == most).toList();
    if (full.size() > 1 && told.add(full.stream().map(Pass::stage).toList())) {
      found.accept(
          new Recomputed(
              log,
              thing.call,
              thing.stored,
              full.stream().mapToLong(Pass::rows).min().orElse(0),
              full));
    }
  }
}
