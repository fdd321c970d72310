package dev.sparklint.runtime.spark;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What to submit.
 *
 * @param jars the application's jar, then any others that Spark should ship
 * @param conf Spark properties
 * @param options further flags of spark-submit
 * @param memory the heap of the driver and of each executor, such as {@code 1g}
 * @param folder the working directory of a driver in client mode
 */
public record Job(
    String mainClass,
    List<Path> jars,
    List<String> args,
    Map<String, String> conf,
    List<String> options,
    String memory,
    Path folder,
    Duration deadline) {

  public static Job of(String mainClass, List<Path> jars, Path folder, Duration deadline) {
    return new Job(mainClass, jars, List.of(), Map.of(), List.of(), "1g", folder, deadline);
  }

  public Job withArgs(List<String> args) {
    return new Job(mainClass, jars, args, conf, options, memory, folder, deadline);
  }

  public Job withMemory(String memory) {
    return new Job(mainClass, jars, args, conf, options, memory, folder, deadline);
  }

  public Job plusJar(Path jar) {
    List<Path> more = Stream.concat(jars.stream(), Stream.of(jar)).toList();
    return new Job(mainClass, more, args, conf, options, memory, folder, deadline);
  }

  public Job plusConf(String key, String value) {
    Map<String, String> more = new HashMap<>(conf);
    more.put(key, value);
    return new Job(mainClass, jars, args, Map.copyOf(more), options, memory, folder, deadline);
  }

  public Job plusOptions(String... flags) {
    List<String> more = Stream.concat(options.stream(), Stream.of(flags)).toList();
    return new Job(mainClass, jars, args, conf, more, memory, folder, deadline);
  }
}
