package dev.sparklint.runtime.events;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The application's settings, and its cores at the present point of the log. */
final class Application {
  private final Map<String, Integer> coresByExecutor = new HashMap<>();
  private Tuning tuning = Tuning.DEFAULT;
  private boolean vendors;
  private int cores;
  private int coresWhenPlanned = Integer.MAX_VALUE;

  void configured(Map<String, String> properties) {
    tuning = tuning.with(properties);
  }

  /** Its Spark is a vendor's own, which may merge partitions in another way. */
  void isVendors() {
    vendors = true;
  }

  void changed(Events.Executor executor) {
    cores -= Objects.requireNonNullElse(coresByExecutor.remove(executor.id()), 0);
    if (executor.info() != null) {
      coresByExecutor.put(executor.id(), executor.info().cores());
      cores += executor.info().cores();
    }
  }

  /** Adaptive execution now plans the next stage. */
  void stageEnded() {
    coresWhenPlanned = cores;
  }

  Tuning tuning() {
    return tuning;
  }

  /** 0 if the log does not say. */
  int cores() {
    return cores;
  }

  /** The least number of tasks that adaptive execution aims for when it merges partitions. */
  long parallelism(Tuning query) {
    if (query.isOn(Tuning.LEAST_TASKS)) {
      return query.amount(Tuning.LEAST_TASKS);
    } else if (vendors || !query.isOn(Tuning.PARALLELISM_FIRST)) {
      return 1;
    }
    return tuning.isOn(Tuning.PARALLELISM)
        ? tuning.amount(Tuning.PARALLELISM)
        : Math.min(cores, coresWhenPlanned);
  }
}
