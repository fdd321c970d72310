package dev.sparklint.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method that hands code or data to Spark, or makes Spark compute.
 *
 * @param driverArguments positions of functions that stay on the driver
 * @param spark4DriverArguments the same, where earlier versions serialize them
 * @param source the position of the data that it works on, if that is not the receiver
 * @param movesNeedsName if not empty, it moves data only if an argument is the result of a method
 *     or the value of a field with one of these names
 * @param data the position of an argument that Spark ships as data
 * @param combines whether records with one key are merged before the shuffle
 */
public record SparkOperator(
    List<String> on,
    List<String> methods,
    List<String> parameters,
    @Nullable Timing timing,
    @Nullable Code code,
    List<Integer> driverArguments,
    List<Integer> spark4DriverArguments,
    @Nullable Integer source,
    @Nullable Input input,
    @Nullable Output output,
    @Nullable Moves moves,
    List<String> movesNeedsName,
    @Nullable Integer data,
    @Nullable Shuffle shuffle,
    boolean combines)
    implements Entry {

  /** Runs the code that it is given, and does nothing else. */
  public static final SparkOperator PLAIN_ACTION =
      new SparkOperator(
          List.of(),
          List.of(),
          List.of(),
          Timing.ACTION,
          null,
          List.of(),
          List.of(),
          null,
          null,
          null,
          null,
          List.of(),
          null,
          null,
          false);

  /** When the operator makes Spark run tasks. Without one, it is lazy. */
  public enum Timing {
    ACTION,
    /** An action that computes only as many partitions or columns as it needs. */
    PARTIAL_ACTION,
    /** Lazy, but it computes its input once at the call, to sample it. */
    SAMPLES,
    PERSIST,
    UNPERSIST,

    /** Turns on streaming checkpoints. */
    CHECKPOINT,
    /** Gives the data a name that SQL can read. */
    VIEW
  }

  /** Where the functions among the arguments run. Without one, they run in tasks. */
  public enum Code {
    UDF,
    DRIVER,
    /** On the driver, but serialized when the stream is checkpointed. */
    CHECKPOINTED,
    /** On the driver, but always serialized. */
    SERIALIZED
  }

  /** What a function gets. Without one, it is called per record with values we do not follow. */
  public enum Input {
    RECORD,
    VALUE,
    PARTITION
  }

  /** The records of the result. Without one, only their declared type is known. */
  public enum Output {
    SAME,
    SAME_KEYS,
    RESULT,
    RESULT_ELEMENTS,
    RESULT_AS_KEY,
    RESULT_AS_VALUE,
    KEYS,
    VALUES,
    DATA
  }

  /** What the data serializer has to write. */
  public enum Moves {
    RECORDS,
    /** The records, by Java serialization whatever the job's serializer is. */
    RECORDS_BY_JAVA,
    /** The records, for a store; later tasks are taken to get the originals. */
    STORED_RECORDS,
    /** The result of the function. */
    RESULT,
    DATA,
    DATA_ELEMENTS,
    /** The data argument, which travels inside a closure and so by Java serialization. */
    DATA_IN_CLOSURE
  }

  /** How the operator places records. */
  public enum Shuffle {
    /** By the hash of a pair's key. */
    KEY,
    /** By the hash of the whole record. */
    RECORD,
    /** By the hash of the function's result. */
    RESULT,
    /** By ranges of a pair's key. */
    KEY_RANGE,
    /** By ranges of the function's result. */
    RESULT_RANGE,
    ROUND_ROBIN
  }

  public boolean isAction() {
    return timing == Timing.ACTION || timing == Timing.PARTIAL_ACTION;
  }

  public boolean runsCodeInTasks() {
    return code == null || code == Code.UDF;
  }
}
