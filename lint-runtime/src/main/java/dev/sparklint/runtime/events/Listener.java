package dev.sparklint.runtime.events;

/** Hears what a log holds, in its order. */
public interface Listener {
  /** A stage has completed, or the log ends before it did. */
  void stage(Stage stage);

  default void application(String id) {}

  /** An attempt at a task threw, or Spark gave up on a job for a reason that no task reported. */
  default void failure(Failure failure) {}
}
