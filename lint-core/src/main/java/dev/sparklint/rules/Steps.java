package dev.sparklint.rules;

import java.util.stream.Stream;

/** The words of those steps in a path that a real run is held against. */
public final class Steps {
  /** Followed by the action's name. */
  public static final String RUN_BY = "run by ";

  /** Followed by the call's name. */
  public static final String DRAINED_BY = "drained by ";

  public static final String READ_ON_DRIVER = "read on the driver";
  public static final String READ_TOO_EARLY = "read before any action";
  public static final String READ_BY_LATER_TASK = "read by a later task";
  public static final String SET_ON_DRIVER = "set on the driver";
  public static final String DECLARED = "declared here";

  private Steps() {}

  /** Whether a step comes after the task's effect, and tells what that affects or depends on. */
  public static boolean isOtherEnd(String step) {
    return Stream.of(
            RUN_BY,
            DRAINED_BY,
            READ_ON_DRIVER,
            READ_TOO_EARLY,
            READ_BY_LATER_TASK,
            SET_ON_DRIVER,
            DECLARED)
        .anyMatch(step::startsWith);
  }
}
