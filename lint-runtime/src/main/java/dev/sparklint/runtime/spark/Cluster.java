package dev.sparklint.runtime.spark;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sparklint.runtime.process.Child;
import dev.sparklint.runtime.process.Log;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A standalone Master and two Workers of two cores, each a JVM on a free loopback port. Only those
 * who know its random secret can submit. It runs until the workspace closes.
 */
public final class Cluster {
  public static final int WORKERS = 2;

  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final Pattern DRIVER_ID =
      Pattern.compile("successfully submitted as (driver-\\S+)");
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A driver that runs on a Worker. */
  public record RemoteDriver(String id, Path eventLogs) {}

  private final SparkHome spark;
  private final String secret;
  private final Child master;
  private final String url;
  private final URI statusPage;
  private final Map<Path, Child> workersByFolder = new HashMap<>();

  public static Cluster start(SparkHome spark) throws IOException, InterruptedException {
    Cluster cluster = new Cluster(spark);
    cluster.startWorkers();
    return cluster;
  }

  private Cluster(SparkHome spark) throws IOException, InterruptedException {
    byte[] random = new byte[32];
    new SecureRandom().nextBytes(random);
    this.spark = spark;
    this.secret = HexFormat.of().formatHex(random);
    // The ports are ours to choose, as Spark names its own only in a log that may be off.
    int port;
    int pagePort;
    try (ServerSocket first = freePort();
        ServerSocket second = freePort()) {
      port = first.getLocalPort();
      pagePort = second.getLocalPort();
    }
    this.url = "spark://127.0.0.1:" + port;
    this.statusPage = URI.create("http://127.0.0.1:" + pagePort + "/json/");
    this.master =
        daemon(
            "The Spark master", "org.apache.spark.deploy.master.Master", port, pagePort, List.of());
    master.await("open its status page", PATIENCE, this::statusIfUp);
  }

  private static ServerSocket freePort() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private Optional<ClusterStatus> statusIfUp() {
    try {
      return Optional.of(status());
    } catch (IOException notYet) {
      return Optional.empty();
    }
  }

  private void startWorkers() throws IOException, InterruptedException {
    for (int i = 0; i < WORKERS; i++) {
      Path folder = spark.workspace().newFolder("worker");
      // The memory is only an offer: no job should wait for it.
      List<String> args =
          List.of("--cores", "2", "--memory", "1024g", "--work-dir", folder.toString(), url);
      workersByFolder.put(
          folder, daemon("A Spark worker", "org.apache.spark.deploy.worker.Worker", 0, 0, args));
    }
    await(
        "see its workers",
        () -> {
          for (Child worker : workersByFolder.values()) {
            if (!worker.handle().isAlive()) {
              throw worker.failure("exited and did not register with the master");
            }
          }
          return statusIfUp().filter(now -> now.aliveWorkers() == WORKERS);
        });
  }

  private Child daemon(String name, String mainClass, int port, int pagePort, List<String> more)
      throws IOException {
    Map<String, String> conf = new HashMap<>(authentication());
    if (port != 0) {
      // If another process has taken the port meanwhile, the next one would be of no use.
      conf.put("spark.port.maxRetries", "0");
    }
    conf.put("spark.master.rest.enabled", "false");
    conf.put("spark.ui.killEnabled", "false");
    conf.put("spark.master.ui.decommission.allow.mode", "DENY");
    // A busy host must not look like a lost Worker.
    conf.put("spark.worker.timeout", "600");
    List<String> args =
        new ArrayList<>(
            List.of(
                "--host",
                "127.0.0.1",
                "--port",
                String.valueOf(port),
                "--webui-port",
                String.valueOf(pagePort)));
    args.addAll(List.of("--properties-file", spark.propertiesFile(conf).toString()));
    args.addAll(more);
    return spark.launch(name, List.of("-Xmx256m", mainClass), args, spark.workspace().folder());
  }

  public String url() {
    return url;
  }

  public ClusterStatus status() throws IOException {
    URLConnection page = statusPage.toURL().openConnection(Proxy.NO_PROXY);
    page.setReadTimeout((int) PATIENCE.toMillis());
    try (InputStream json = page.getInputStream()) {
      return JSON.readValue(json, ClusterStatus.class);
    }
  }

  /** Polls for something that the cluster should bring about. */
  public <T> T await(String goal, Child.Probe<T> probe) throws IOException, InterruptedException {
    return master.await(goal, PATIENCE, probe);
  }

  /** Runs a job in deploy mode client. By default it gets one executor of two cores a Worker. */
  public JobRun run(Job job) throws IOException, InterruptedException {
    awaitFreeCores();
    return spark.run(url, job, jobConf(job));
  }

  /** Submits a job in deploy mode cluster, and returns once the Master has accepted it. */
  public RemoteDriver deploy(Job job) throws IOException, InterruptedException {
    awaitFreeCores();
    Path eventLogs = spark.workspace().newFolder("events");
    Job remote =
        job.plusOptions(
            "--deploy-mode", "cluster", "--driver-java-options", '"' + argumentFile() + '"');
    Child submit = spark.submit(url, remote, jobConf(job), eventLogs);
    submit.waitFor(PATIENCE);
    Optional<String> id = submit.stderr().find(DRIVER_ID);
    if (id.isEmpty()) {
      throw submit.failure("did not hand the job to the master");
    }
    return new RemoteDriver(id.get(), eventLogs);
  }

  /** Waits for the driver's final state. Submitting succeeds even if the driver then fails. */
  public String awaitEnd(RemoteDriver driver, Duration deadline)
      throws IOException, InterruptedException {
    try {
      return master.await(
          "see " + driver.id() + " end", deadline, () -> status().finalState(driver.id()));
    } catch (IOException overdue) {
      if (master.handle().isAlive()) {
        kill(driver);
      }
      throw overdue;
    }
  }

  /** Ends a driver for good, even a supervised one. */
  public void kill(RemoteDriver driver) throws IOException, InterruptedException {
    List<String> jvm = List.of("-Xmx256m", argumentFile(), "org.apache.spark.deploy.Client");
    Child client =
        spark.launch(
            "Spark's client", jvm, List.of("kill", url, driver.id()), spark.workspace().folder());
    if (!client.waitFor(PATIENCE).equals(OptionalInt.of(0))) {
      throw client.failure("could not kill " + driver.id());
    }
  }

  /** The {@code stdout} or {@code stderr} of a driver that has started. */
  public Log output(RemoteDriver driver, String stream) throws IOException {
    return workersByFolder.keySet().stream()
        .map(folder -> folder.resolve(driver.id()).resolve(stream))
        .filter(Files::exists)
        .map(Log::new)
        .findFirst()
        .orElseThrow(() -> new IOException(driver.id() + " has no " + stream));
  }

  /** The drivers and executors that the Workers now run. */
  public List<ProcessHandle> workerProcesses() {
    return workersByFolder.values().stream().flatMap(worker -> worker.handle().children()).toList();
  }

  /** Spark lets a job wait for cores for ever, so the previous one must have given them back. */
  private void awaitFreeCores() throws IOException, InterruptedException {
    await(
        "free the cores of the previous job",
        () -> Optional.of(status()).filter(now -> now.coresUsed() == 0));
  }

  private Map<String, String> jobConf(Job job) {
    Map<String, String> conf = new HashMap<>();
    // Otherwise a small job can be over before its second executor is up.
    conf.put("spark.cores.max", String.valueOf(WORKERS * 2));
    conf.put("spark.scheduler.minRegisteredResourcesRatio", "1.0");
    conf.put("spark.scheduler.maxRegisteredResourcesWaitingTime", PATIENCE.toSeconds() + "s");
    conf.putAll(job.conf());
    conf.putAll(authentication());
    return conf;
  }

  private Map<String, String> authentication() {
    return Map.of("spark.authenticate", "true", "spark.authenticate.secret", secret);
  }

  /** JVM flags as an {@code @file}, which keeps the secret off every command line. */
  private String argumentFile() throws IOException {
    List<String> flags = new ArrayList<>(spark.jars().moduleOptions());
    authentication().forEach((key, value) -> flags.add("-D" + key + "=" + value));
    return "@"
        + Files.write(Files.createTempFile(spark.workspace().folder(), "jvm-", ".args"), flags);
  }
}
