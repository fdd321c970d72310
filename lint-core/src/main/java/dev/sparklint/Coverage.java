package dev.sparklint;

import dev.sparklint.engine.Counts;
import dev.sparklint.engine.Outcome.Unanalysed;
import dev.sparklint.findings.Remark;
import dev.sparklint.source.FileList;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How much of the code a run saw, so that "nothing was read" never looks like "clean".
 *
 * @param files files that were analysed
 * @param filesWithoutSpark files passed over because their module has no Spark
 * @param unknowns the places at which a limit may hide a finding, each with the reason
 * @param undecided task functions that hold a value that may or may not serialize
 * @param unanalysed files that could not be analysed; these fail the run
 * @param unread Kotlin sources, and Scala sources that the build leaves out
 * @param notices other things that narrowed the view, such as a corrupt jar
 * @param unchecked modules that the build stopped before, or has yet to reach
 * @param stages those read from event logs, or {@link #NO_LOGS}
 */
public record Coverage(
    int files,
    int filesWithoutSpark,
    Counts counts,
    List<Remark> unknowns,
    List<Remark> undecided,
    List<Unanalysed> unanalysed,
    List<Path> unread,
    List<String> notices,
    List<String> unchecked,
    int stages) {

  /** Of a run that read no event log. */
  public Coverage(
      int files,
      int filesWithoutSpark,
      Counts counts,
      List<Remark> unknowns,
      List<Remark> undecided,
      List<Unanalysed> unanalysed,
      List<Path> unread,
      List<String> notices) {
    this(
        files,
        filesWithoutSpark,
        counts,
        unknowns,
        undecided,
        unanalysed,
        unread,
        notices,
        List.of(),
        NO_LOGS);
  }

  /** The number of stages when there was no log to count them in. */
  public static final int NO_LOGS = -1;

  /** {@code damaged} are logs that fail the run, since a finding in them would have. */
  public static Coverage ofLogs(int stages, List<String> notices, List<Unanalysed> damaged) {
    return new Coverage(
        0, 0, Counts.NONE, List.of(), List.of(), damaged, List.of(), notices, List.of(), stages);
  }

  public static Coverage ofUnchecked(List<String> modules) {
    return new Coverage(
        0, 0, Counts.NONE, List.of(), List.of(), List.of(), List.of(), List.of(), modules, NO_LOGS);
  }

  /** Turns the failures of files that the user did not ask about into notices. */
  Coverage failingOnlyFor(Predicate<Path> asked) {
    List<String> others =
        byCause(unanalysed.stream().filter(each -> !asked.test(each.file())).toList())
            .entrySet()
            .stream()
            .map(
                each ->
                    "calls into "
                        + FileList.of(each.getValue(), Path::toString)
                        + " were not followed: "
                        + each.getKey())
            .toList();
    return new Coverage(
        files,
        filesWithoutSpark,
        counts,
        unknowns,
        undecided,
        unanalysed.stream().filter(each -> asked.test(each.file())).toList(),
        unread,
        join(notices, others),
        unchecked,
        stages);
  }

  /** The files that share a cause, such as all Scala sources before they are compiled. */
  public static Map<String, List<Path>> byCause(List<Unanalysed> failures) {
    return failures.stream()
        .collect(
            Collectors.groupingBy(
                Unanalysed::cause,
                LinkedHashMap::new,
                Collectors.mapping(Unanalysed::file, Collectors.toList())));
  }

  static final Coverage NONE =
      new Coverage(0, 0, Counts.NONE, List.of(), List.of(), List.of(), List.of(), List.of());

  public Coverage plus(Coverage other) {
    return new Coverage(
        files + other.files,
        filesWithoutSpark + other.filesWithoutSpark,
        counts.plus(other.counts),
        join(unknowns, other.unknowns),
        join(undecided, other.undecided),
        join(unanalysed, other.unanalysed).stream().distinct().toList(),
        join(unread, other.unread),
        join(notices, other.notices).stream().distinct().toList(),
        join(unchecked, other.unchecked),
        // Every module reads the same logs.
        Math.max(stages, other.stages));
  }

  static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
