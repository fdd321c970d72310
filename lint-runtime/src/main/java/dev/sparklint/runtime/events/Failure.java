package dev.sparklint.runtime.events;

import java.util.List;

/**
 * An exception as Java prints it, with its causes.
 *
 * @param stage for a task's, the driver's calls that made its stage
 */
public record Failure(String trace, List<Frame> stage) {
  private static final int LONGEST_HEADLINE = 300;

  public Failure(String trace) {
    this(trace, List.of());
  }

  /** The first line of the innermost cause. */
  public String headline() {
    String line =
        trace
            .lines()
            .filter(text -> text.startsWith("Caused by: "))
            .reduce((outer, inner) -> inner)
            .map(cause -> cause.substring("Caused by: ".length()))
            .orElseGet(() -> trace.lines().findFirst().orElse(""));
    return line.length() <= LONGEST_HEADLINE ? line : line.substring(0, LONGEST_HEADLINE) + " ...";
  }

  /** Equal for failures with the same exception class at the same line. */
  public String kind() {
    return headline().split(":", 2)[0] + frames().stream().limit(1).toList();
  }

  public List<Frame> frames() {
    return Frame.ofTrace(trace);
  }

  /** Spark's path from the object that it could not write back to the closure or record. */
  public List<String> serializationStack() {
    return trace
        .lines()
        .dropWhile(line -> !line.startsWith("Serialization stack:"))
        .skip(1)
        .map(String::strip)
        .takeWhile(line -> line.startsWith("- "))
        // How the JVM packs a lambda's captures is the same every time.
        .filter(line -> !line.matches("- (element of )?array .*|- [^,]*SerializedLambda.*"))
        // What follows the class is the object's toString, which may hold anything.
        .map(line -> line.replaceFirst("(\\(class:? [^,]+), (?!name:).*", "$1)"))
        .toList();
  }
}
