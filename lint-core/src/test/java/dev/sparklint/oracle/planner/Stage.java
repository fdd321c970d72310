package dev.sparklint.oracle.planner;

/**
 * One step of a generated job.
 *
 * @param api an expression on the Dataset {@code ds}
 * @param sql a query of the view {@code $}; null if SQL has no such step
 * @param move null if it asks for no shuffle
 */
record Stage(String api, String sql, Move move) {
  /**
   * What the step asks for.
   *
   * @param role as {@link PhysicalPlans} prints it
   * @param rule the only one that may report it; empty for none
   * @param planted whether it is a hazard wherever Spark plans it
   */
  record Move(String role, String signature, String rule, boolean planted) {}

  Stage(String api, String sql) {
    this(api, sql, null);
  }
}
