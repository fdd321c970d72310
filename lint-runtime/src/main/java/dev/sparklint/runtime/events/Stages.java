package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.StageInfo;
import dev.sparklint.runtime.events.Events.TaskEnd;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;

/** Gathers the tasks of each running stage, and lets go of them when it completes. */
final class Stages {
  private static final int MOST_WAITING = 20;

  /** The plan inside a cache is logged only after its stages have run. */
  private final Queue<RunningStage> waiting = new ArrayDeque<>();

  private final Plans plans;
  private final Application application;
  private final Listener listener;
  private final Map<Integer, RunningStage> running = new TreeMap<>();
  private final Map<Integer, RunningStage.Output> outputsByRdd = new Recent<>();

  Stages(Plans plans, Application application, Listener listener) {
    this.plans = plans;
    this.application = application;
    this.listener = listener;
  }

  void submitted(StageInfo info) {
    running.computeIfAbsent(
        info.id(), id -> new RunningStage(info, outputsByRdd, plans, application));
  }

  void taskEnded(TaskEnd event) {
    RunningStage stage = running.get(event.stage());
    if (event.end().reason().equals("ExceptionFailure")) {
      String thrown = event.end().exception() + ": " + event.end().description();
      listener.failure(
          new Failure(
              event.end().trace().isEmpty() ? thrown : event.end().trace(),
              stage == null ? List.of() : stage.calls()));
    }
    // A task that could not fetch has stopped for no reason of its own.
    if (stage != null && !event.end().reason().matches("FetchFailed|Resubmitted")) {
      stage.add(event);
    }
  }

  /** A failed attempt may be followed by another, which runs only the missing partitions. */
  void completed(StageInfo info) {
    application.stageEnded();
    RunningStage stage = info.failure().isEmpty() ? running.remove(info.id()) : null;
    if (stage != null) {
      stage.leaveOutputIn(outputsByRdd);
      waiting.add(stage);
      release(MOST_WAITING);
    }
  }

  /** Hands on completed stages in their order, and keeps at most that many. */
  void release(int kept) {
    while (!waiting.isEmpty() && (waiting.element().findExchanges() || waiting.size() > kept)) {
      listener.stage(waiting.remove().toStage(true));
    }
  }

  void endOfLog(boolean withUnfinished) {
    release(0);
    running.values().stream()
        .filter(stage -> withUnfinished)
        .forEach(stage -> listener.stage(stage.toStage(false)));
  }
}
