package dev.sparklint.rules;

import dev.sparklint.findings.Level;
import dev.sparklint.spark.effects.Effect;

/** How conditions in helpers, which may never hold in a task, weaken a finding. */
public final class Doubt {
  private static final int MOST_TOLERATED = 2;

  private Doubt() {}

  /** Whether too many undecided conditions stand between the task and the effect. */
  public static boolean isTooRemote(Effect effect) {
    return effect.guardDepth() > MOST_TOLERATED;
  }

  /**
   * Code that both sides share picks the driver's calls by a condition. One is tolerated, and only
   * near the task's own function.
   */
  public static boolean mayBeMeantForDriver(Effect effect) {
    return effect.guardDepth() > (effect.site().isFarDown() ? 0 : 1);
  }

  public static Level levelOf(Effect effect) {
    return effect.guardDepth() == 0 ? Level.ERROR : Level.WARNING;
  }
}
