package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.runtime.events.Failure;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the hazard of each rule shows in a run. */
final class Symptoms {
  /** These always throw, so a run that passes their line and succeeds has not reproduced them. */
  static final Set<String> THROWING =
      Set.of(
          "captured-receiver",
          "captured-value",
          "unserializable-data",
          "driver-api-in-task",
          "version-mismatch");

  /** These can give another result where executors have JVMs and folders of their own. */
  static final Set<String> CLUSTER_ONLY =
      Set.of(
          "driver-initialized-static",
          "driver-local-resource",
          "unstable-key-hash",
          "lost-update",
          "broadcast-mutation");

  /** The verdict on these rests on what the flagged code itself is seen to do. */
  static final Set<String> PROBED =
      Set.of(
          "external-effect-in-transformation",
          "accumulator-in-transformation",
          "driver-initialized-static",
          "lost-update",
          "broadcast-mutation",
          "transient-read",
          "resource-per-record",
          "shared-unsafe-static",
          "nondeterministic-udf",
          "nondeterministic-reuse",
          "copied-random-state",
          "iterator-consumed-twice",
          "discarded-transformation");

  static final Set<String> UNEVEN =
      Set.of(
          "constant-key",
          "low-cardinality-key",
          "hot-default-key",
          "skew-prone-column",
          "single-partition");

  private static final String UNWRITABLE =
      "NotSerializableException|InvalidClassException|KryoException|not serializable";

  private static final String CLOSED = "Exception: .*\\b(?i:closed|shut ?down)\\b";

  /** Spark throws these at the action, in a task without a frame of the job's. */
  private static final Set<String> FAIL_IN_SPARK = Set.of("input-overwritten");

  private static final Pattern CULPRIT =
      Pattern.compile(
          "(?:NotSerializableException: |InvalidClassException: |not serializable \\(class: )(?:[\\w$]++\\.)*+([\\w$]++)");

  /** The exceptions that a rule predicts at its own lines. */
  private static final Map<String, Pattern> EXCEPTIONS =
      Map.ofEntries(
          expects("captured-receiver", UNWRITABLE),
          expects("captured-value", UNWRITABLE),
          expects("unserializable-data", UNWRITABLE),
          expects(
              "driver-api-in-task",
              "SparkException|NullPointerException|IllegalStateException|NotSerializableException"),
          expects("transient-read", "NullPointerException"),
          expects(
              "driver-initialized-static",
              "NullPointerException|IllegalStateException|ArithmeticException|NumberFormatException"),
          expects("driver-local-resource", "FileNotFoundException|NoSuchFileException"),
          expects(
              "shared-unsafe-static",
              "NumberFormatException|IndexOutOfBoundsException|ConcurrentModificationException"),
          expects("unstable-key-hash", "(?i)array keys"),
          expects(
              "input-overwritten",
              "FileNotFoundException|FILE_NOT_EXIST|InvalidInputException|(?i:overwrite).*being read"),
          expects("closed-before-use", CLOSED + "|after it was destroyed"),
          expects("shared-resource-closed", CLOSED + "|RejectedExecutionException"),
          expects("iterator-consumed-twice", "NoSuchElementException|empty\\.(max|min|reduce)"),
          expects(
              "version-mismatch",
              "(NoSuchMethod|NoClassDefFound|AbstractMethod|IncompatibleClassChange)Error"));

  private Symptoms() {}

  private static Map.Entry<String, Pattern> expects(String rule, String exception) {
    return Map.entry(rule, Pattern.compile(exception));
  }

  /** Whether this is the exception that the finding predicts, given that its line ran. */
  static boolean explains(Diagnostic finding, Failure failure) {
    Pattern expected = EXCEPTIONS.get(finding.rule());
    if (expected == null || !expected.matcher(failure.trace()).find()) {
      return false;
    }
    if (finding.rule().equals("version-mismatch")) {
      return true;
    }
    // Datasets and records fail at the action, far from the finding, but name the class.
    Matcher culprit = CULPRIT.matcher(failure.trace());
    if (expected.pattern().equals(UNWRITABLE) && culprit.find()) {
      String name = culprit.group(1).substring(culprit.group(1).lastIndexOf('$') + 1);
      return Spots.touch(finding, failure.frames()) || Spots.name(finding, name);
    }
    return Spots.touch(finding, failure.frames())
        || (FAIL_IN_SPARK.contains(finding.rule()) && failure.frames().isEmpty());
  }
}
