package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Routine;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Set;

/**
 * All that the trace of one root showed.
 *
 * @param settings the options that it gives its session, in order
 * @param sqlTexts the calls that are given SQL
 */
public record Facts(
    Job job,
    List<Task> tasks,
    List<Transfer> transfers,
    List<Shuffle> shuffles,
    List<UnstableKey> unstableKeys,
    List<UnusedResult> unusedResults,
    List<StaleRead> staleReads,
    List<Setting> settings,
    List<Site> sqlTexts,
    List<CutOff> cutOffs,
    List<StaticWrite> staticWrites) {
  /**
   * A {@code main}, or else the outermost code that reaches Spark.
   *
   * @param pickedAtRunTime whether it is a lambda or an enum constant's method that no trace calls
   * @param addsFiles whether it has Spark copy files to the executors
   */
  public record Job(Routine root, boolean isTest, boolean pickedAtRunTime, boolean addsFiles) {}

  /**
   * A lazy result that nothing uses.
   *
   * @param transformation the call that made it
   * @param named whether it was put in a variable that is never read
   * @param madeForIt false if the statement calls a helper that also ran or cached something
   */
  public record UnusedResult(
      Step transformation, Site statement, boolean isDataset, boolean named, boolean madeForIt) {}

  /**
   * The driver reads something of which a task changed only its own copy.
   *
   * @param task an index into the job's tasks
   * @param handedOn whether the task returns the changed copy
   * @param readByTask whether the task runs the same read, as with a cache's look-up
   * @param beyondTrace whether only a summary shows the change, so that neither of those is known
   */
  public record StaleRead(
      int task,
      Effect change,
      Place read,
      boolean handedOn,
      boolean readByTask,
      boolean beyondTrace) {}

  /**
   * The driver sets state that each JVM has for itself.
   *
   * @param keys those that it sets in a map; an empty key stands for any
   * @param onExecutorsToo whether a task, a plugin or the loading of a class sets it there as well
   * @param assumptions what the claim that none of those does rests on
   */
  public record StaticWrite(
      SharedState state,
      Site site,
      Set<String> keys,
      boolean onExecutorsToo,
      List<String> assumptions) {}

  /**
   * An option of the session.
   *
   * @param name {@link #SUBMITTED} where the call hands over all that spark-submit was given
   * @param holder the class of the builder or configuration
   */
  public record Setting(String name, Quote value, Step call, String holder, Site site) {
    public static final String MASTER = "spark.master";
    public static final String SUBMITTED = "*";
  }
}
