package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sparklint.it.driver.Batch;
import dev.sparklint.it.driver.Observation;
import dev.sparklint.runtime.spark.Jars;
import dev.sparklint.runtime.spark.Job;
import dev.sparklint.runtime.spark.JobRun;
import dev.sparklint.samples.cluster.DailyRevenue;
import dev.sparklint.samples.cluster.DailyRevenueFixed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every sample, run once on each master. The two masters work side by side. */
final class SampleRuns {
  /** Two threads and two attempts a task: plain {@code local[2]} never retries. */
  static final String LOCAL = "local[2,2]";

  private static final Pattern CRASH = Pattern.compile("Exception in thread \"main\" (.*)");

  /** What the samples did on one master, and the event logs of the jobs. */
  record Lane(Map<String, Observation> observations, Map<String, Path> eventLogs) {
    Observation of(String sample) {
      assertThat(observations).containsKey(sample);
      return observations.get(sample);
    }
  }

  private interface Master {
    JobRun run(Job job) throws IOException, InterruptedException;
  }

  private final SharedSpark spark;
  private final Future<Lane> local;
  private final Future<Lane> cluster;

  SampleRuns(SharedSpark spark) {
    this.spark = spark;
    this.local = inBackground(() -> runAll(job -> spark.home.runLocally(LOCAL, job)));
    this.cluster = inBackground(() -> runAll(spark.cluster::run));
  }

  Lane local() throws ExecutionException, InterruptedException {
    return local.get();
  }

  Lane cluster() throws ExecutionException, InterruptedException {
    return cluster.get();
  }

  private Lane runAll(Master master) throws IOException, InterruptedException {
    Path output = spark.workspace.newFolder("batch").resolve("observations.json");
    List<String> chosen =
        Proofs.chosen().stream().flatMap(proof -> Stream.of(proof.hazard(), proof.fix())).toList();
    List<String> args = new ArrayList<>(List.of(output.toString()));
    if (Proofs.narrowed()) {
      args.addAll(chosen);
    }
    Job job = spark.job(Batch.class).withArgs(args);
    JobRun batch =
        master.run(
            Jars.withForcedRetries(job.plusConf("spark.task.maxFailures", "2"), spark.workspace));
    assertThat(batch.succeeded())
        .as("the batch succeeds; its log ends:%n%s", batch.stderr().tail())
        .isTrue();
    Lane lane =
        new Lane(
            new ObjectMapper().readValue(output.toFile(), new TypeReference<>() {}),
            new HashMap<>());
    lane.eventLogs().put("Batch", batch.eventLogs());

    // These choose their own master or their own jars, so they cannot share an application.
    // Each also writes its event log another way, for the tests of the reader.
    if (chosen.contains("DailyRevenue")) {
      submit(lane, master, "DailyRevenue", compressed(spark.job(DailyRevenue.class), "lzf"));
      submit(
          lane, master, "DailyRevenueFixed", compressed(spark.job(DailyRevenueFixed.class), "lz4"));
    }
    if (chosen.contains("mixed")) {
      submit(lane, master, "mixed", streamingJob("mixed"));
      submit(lane, master, "aligned", compressed(streamingJob("aligned"), "snappy"));
    }
    return lane;
  }

  private static Job compressed(Job job, String codec) {
    return job.plusConf("spark.eventLog.compress", "true")
        .plusConf("spark.eventLog.compression.codec", codec)
        .plusConf("spark.eventLog.rolling.enabled", String.valueOf(codec.equals("lz4")));
  }

  /** The job brings its own spark-streaming, as a fat jar would. */
  private Job streamingJob(String module) throws IOException {
    Path folder = Build.project("version-mismatch").resolve(module);
    Path classes = Jars.of(folder.resolve("target/classes"), spark.workspace);
    return spark.job("shop.CountClicks", List.of(classes, Build.classpathOf(folder).get(0)));
  }

  private static void submit(Lane lane, Master master, String name, Job job)
      throws IOException, InterruptedException {
    // One executor starts faster than two.
    JobRun run = master.run(job.plusConf("spark.cores.max", "1"));
    String result =
        run.succeeded()
            ? run.stdout().text().strip()
            : "throws " + run.stderr().find(CRASH).orElse(run.stderr().tail());
    lane.observations().put(name, Observation.of(result));
    lane.eventLogs().put(name, run.eventLogs());
  }

  private static Future<Lane> inBackground(Callable<Lane> work) {
    FutureTask<Lane> task = new FutureTask<>(work);
    new Thread(task).start();
    return task;
  }
}
