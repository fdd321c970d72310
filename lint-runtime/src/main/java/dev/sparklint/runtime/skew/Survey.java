package dev.sparklint.runtime.skew;

import dev.sparklint.engine.Outcome;
import dev.sparklint.input.InputException;
import dev.sparklint.runtime.events.Branch;
import dev.sparklint.runtime.events.EventLog;
import dev.sparklint.runtime.events.EventReader;
import dev.sparklint.runtime.events.Gap;
import dev.sparklint.runtime.events.NotAnEventLogException;
import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** What a set of event logs shows, before any source code is looked at. */
public final class Survey {
  private static final int MOST_STRAGGLERS = 10;

  /** A loop or a stream runs one shuffle many times; this is its worst run, and the sum of all. */
  record Repeated(HotStage worst, int times, long savedMillis) {
    private static final Comparator<HotStage> WORSE =
        Comparator.comparing(HotStage::isUnfinished)
            .thenComparingLong(stage -> stage.reads().most());

    Repeated plus(Repeated other) {
      return new Repeated(
          WORSE.compare(other.worst, worst) > 0 ? other.worst : worst,
          times + other.times,
          savedMillis + other.savedMillis);
    }
  }

  private final Map<List<Object>, Repeated> hot = new LinkedHashMap<>();
  private final PriorityQueue<Straggler> stragglers =
      new PriorityQueue<>(Comparator.comparingLong(Straggler::millis));
  private final Map<Object, Recomputed> recomputed = new LinkedHashMap<>();
  private final Set<String> splits = new LinkedHashSet<>();
  private final List<String> gaps = new ArrayList<>();
  private final List<Gap> damage = new ArrayList<>();
  private int logs;
  private int stages;
  private int stragglerCount;

  private Survey() {}

  /**
   * Reads each path: a log, or a folder or a zip of logs, in which other files are named and passed
   * over.
   *
   * @throws InputException if a path yields no log
   */
  public static Survey of(List<Path> paths) {
    Survey survey = new Survey();
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new InputException("no such file or directory: " + path);
      }
      int before = survey.logs;
      EventLog.forEachAt(path, log -> survey.read(log, log.path().equals(path)));
      if (survey.logs == before) {
        throw new NotAnEventLogException(path, "nor is anything in it");
      }
    }
    return survey;
  }

  private void read(EventLog log, boolean namedByUser) {
    Repeats repeats =
        new Repeats(
            log.onDisk(),
            found -> recomputed.merge(found.identity(), found, Recomputed::orCostlier));
    try {
      for (Gap gap :
          EventReader.read(
              log,
              stage -> {
                add(log.onDisk(), stage);
                repeats.add(stage);
              })) {
        gaps.add(gap.sentence());
        if (gap.damaged()) {
          damage.add(gap);
        }
      }
      repeats.finish();
      logs++;
    } catch (InputException e) {
      if (namedByUser) {
        throw e;
      }
      gaps.add(String.valueOf(e.getMessage()));
      if (log.isNamedLikeOne() && !log.mayBeInProgress()) {
        damage.add(new Gap(log.onDisk(), "holds no event that can be read", true));
      }
    }
  }

  private void add(Path log, Stage stage) {
    stages++;
    List<HotStage> found = HotStage.in(log, stage);
    for (HotStage one : found) {
      hot.merge(
          Arrays.asList(one.source(), one.source() == null ? one.action() : null),
          new Repeated(one, 1, one.savedMillis()),
          Repeated::plus);
    }
    Straggler.of(stage, !found.isEmpty()).ifPresent(this::add);
    if (found.isEmpty()) {
      stage.branches().forEach(branch -> mention(log, stage, branch));
    }
  }

  private void mention(Path log, Stage stage, Branch branch) {
    int missing = stage.size() - stage.tasks().size();
    if (branch.reading() != null
        && branch.reading().mode() == Reading.Mode.SPLIT
        && splits.size() < MOST_STRAGGLERS) {
      ShuffleSource.Exchange exchange = branch.reading().exchange();
      splits.add(
          "AQE split the hot partitions of the shuffle on "
              + String.join(", ", exchange.columns())
              + exchange.action().stream().findFirst().map(frame -> " (" + frame + ")").orElse("")
              + ", so no task stood out");
    } else if (!stage.completed()
        && missing > 0
        && missing <= stage.tasks().size()
        && branch.source() != null
        && branch.written() == null) {
      // Without the map stage, nothing tells how much they had to read.
      gaps.add(
          "in stage %s of %s, %s of %s tasks never succeeded, and one of those may hold a hot key"
              .formatted(stage.id(), log.getFileName(), missing, stage.size()));
    }
  }

  private void add(Straggler straggler) {
    stragglerCount++;
    stragglers.add(straggler);
    if (stragglers.size() > MOST_STRAGGLERS) {
      stragglers.remove();
    }
  }

  List<Repeated> hot() {
    return List.copyOf(hot.values());
  }

  public List<Recomputed> recomputed() {
    return List.copyOf(recomputed.values());
  }

  public int logs() {
    return logs;
  }

  public int stages() {
    return stages;
  }

  /** The logs that were not read whole. Where skew fails a run, so do they. */
  public List<Outcome.Unanalysed> damaged() {
    return damage.stream()
        .map(
            gap ->
                new Outcome.Unanalysed(
                    gap.file(), "the part that is damaged or missing may hold skew"))
        .toList();
  }

  /** What was left unread, then the slowest stragglers that skew does not explain. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>(gaps);
    notices.addAll(splits);
    stragglers.stream()
        .sorted(Comparator.comparingLong(Straggler::millis).reversed())
        .map(Straggler::sentence)
        .forEach(notices::add);
    if (stragglerCount > MOST_STRAGGLERS) {
      notices.add((stragglerCount - MOST_STRAGGLERS) + " more stages had shorter stragglers");
    }
    return notices;
  }
}
