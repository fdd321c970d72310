package dev.sparklint.runtime.skew;

import dev.sparklint.engine.Outcome;
import dev.sparklint.input.InputException;
import dev.sparklint.runtime.events.EventLog;
import dev.sparklint.runtime.events.EventReader;
import dev.sparklint.runtime.events.Gap;
import dev.sparklint.runtime.events.NotAnEventLogException;
import dev.sparklint.runtime.events.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/** What a set of event logs shows, before any source code is looked at. */
public final class Survey {
  private static final int MOST_STRAGGLERS = 10;

  /** A loop or a stream runs one shuffle many times; this is its worst run. */
  record Repeated(HotStage worst, int times) {
    Repeated plus(Repeated other) {
      HotStage worse = other.worst.reads().most() > worst.reads().most() ? other.worst : worst;
      return new Repeated(worse, times + other.times);
    }
  }

  private final Map<List<Object>, Repeated> hot = new LinkedHashMap<>();
  private final PriorityQueue<Straggler> stragglers =
      new PriorityQueue<>(Comparator.comparingLong(Straggler::millis));
  private final List<String> gaps = new ArrayList<>();
  private final List<Gap> damage = new ArrayList<>();
  private int logs;
  private int stages;
  private int stragglerCount;

  private Survey() {}

  /**
   * Reads each path: a log, or a folder of logs, in which other files are named and passed over.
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
      for (EventLog log : EventLog.at(path)) {
        survey.read(log, log.path().equals(path));
      }
      if (survey.logs == before) {
        throw new NotAnEventLogException(path, "nor is anything directly in it");
      }
    }
    return survey;
  }

  private void read(EventLog log, boolean namedByUser) {
    try {
      for (Gap gap : EventReader.read(log, stage -> add(log.path(), stage))) {
        gaps.add(gap.sentence());
        if (gap.damaged()) {
          damage.add(gap);
        }
      }
      logs++;
    } catch (NotAnEventLogException e) {
      if (namedByUser) {
        throw e;
      }
      gaps.add(String.valueOf(e.getMessage()));
      if (log.isNamedLikeOne() && !log.isInProgress()) {
        damage.add(new Gap(log.path(), "holds no event that can be read", true));
      }
    }
  }

  private void add(Path log, Stage stage) {
    stages++;
    Optional<HotStage> found = HotStage.of(log, stage);
    found.ifPresent(
        one ->
            hot.merge(
                Arrays.asList(one.source(), one.source() == null ? one.action() : null),
                new Repeated(one, 1),
                Repeated::plus));
    Straggler.of(stage, found.isPresent()).ifPresent(this::add);
    // The task that never finishes is often the hot one, and a log has no figures for it.
    int missing = stage.size() - stage.tasks().size();
    if (!stage.completed()
        && missing > 0
        && stage.source() != null
        && missing <= stage.tasks().size()) {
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
