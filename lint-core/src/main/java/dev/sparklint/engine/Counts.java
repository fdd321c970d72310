package dev.sparklint.engine;

/** How many places of the checked files hand Spark a function, shuffle by key, or give it SQL. */
public record Counts(int taskFunctions, int shuffles, int sqlTexts) {
  public static final Counts NONE = new Counts(0, 0, 0);

  public Counts plus(Counts other) {
    return new Counts(
        taskFunctions + other.taskFunctions, shuffles + other.shuffles, sqlTexts + other.sqlTexts);
  }
}
