package dev.sparklint.it.driver;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sparklint.runtime.agent.ForcedRetries;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;

/**
 * Runs every trial in one application, since executors take longer to start than samples to run.
 */
public final class Batch {
  private Batch() {}

  /** Takes the file to write the observations to, then the trials to run if not all. */
  public static void main(String[] args) throws Exception {
    List<String> only = List.of(args).subList(1, args.length);
    Map<String, Observation> observations = new LinkedHashMap<>();
    try (SparkSession spark = SparkSession.builder().appName("samples").getOrCreate();
        Sinks sinks = new Sinks()) {
      ShuffleMeter meter = new ShuffleMeter(spark.sparkContext());
      for (Map.Entry<String, Callable<Object>> trial : trials(spark, sinks, only).entrySet()) {
        spark.conf().set("spark.sql.adaptive.enabled", false);
        spark.conf().set("spark.sql.shuffle.partitions", 8);
        spark.sparkContext().setLocalProperty(ForcedRetries.SPARED, "true");
        String result = Outcome.of(trial.getValue());
        observations.put(trial.getKey(), new Observation(result, meter.takeLastStage()));
      }
    }
    new ObjectMapper().writeValue(new File(args[0]), observations);
  }

  private static Map<String, Callable<Object>> trials(
      SparkSession spark, Sinks sinks, List<String> only) {
    Map<String, Callable<Object>> trials = new LinkedHashMap<>();
    List.of(
            new ClosureTrials(spark, sinks),
            new EffectsTrials(spark, sinks),
            new KeysTrials(spark, sinks),
            new ClusterTrials(spark, sinks),
            new LazinessTrials(spark, sinks),
            new ResultsTrials(spark, sinks),
            new StreamingTrials(spark, sinks))
        .forEach(family -> trials.putAll(family.all()));
    if (!only.isEmpty()) {
      trials.keySet().retainAll(only);
    }
    return trials;
  }
}
