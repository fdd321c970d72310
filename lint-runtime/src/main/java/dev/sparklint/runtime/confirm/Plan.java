package dev.sparklint.runtime.confirm;

import dev.sparklint.report.Summary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The job to run, and how.
 *
 * @param classpath what it runs on
 * @param conf Spark properties
 * @param folder the driver's working directory
 * @param deadline for each of the two runs
 * @param forceRetries whether the first attempt of every task fails after its work
 */
public record Plan(
    String mainClass,
    List<String> args,
    Classpath classpath,
    Map<String, String> conf,
    String memory,
    Path folder,
    Duration deadline,
    boolean forceRetries) {

  /**
   * The job's code in the order that a cluster gives it.
   *
   * @param own the class folders and jars of the project's modules, the main class's first
   * @param spark Spark's jars with the libraries that it comes with
   * @param libraries the project's other jars
   * @param overriding those that it needs in its own version, although Spark has one
   */
  public record Classpath(
      List<Path> own, List<Path> spark, List<Path> libraries, List<Path> overriding) {}

  String localMaster() {
    return forceRetries ? "local[2,2]" : "local[2]";
  }

  /** What is about to happen. Arguments can hold passwords, so they are only counted. */
  List<String> announcement(String sparkVersion) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Running %s with %s in %s, on Spark %s, twice:"
            .formatted(mainClass, Summary.count(args.size(), "argument"), folder, sparkVersion));
    lines.add(
        "on %s, then on a standalone cluster on 127.0.0.1, for at most %s s each."
            .formatted(localMaster(), deadline.toSeconds()));
    lines.add("These are real runs: whatever the job writes or sends, it does in both.");
    if (forceRetries) {
      lines.add("Every task will be failed once after its work, so each run repeats its writes.");
    }
    return lines;
  }
}
