package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Location;
import dev.sparklint.findings.Remark;
import dev.sparklint.rules.Steps;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.probes.Watch;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the places of a finding against the lines that a run mentions. */
final class Spots {
  private Spots() {}

  /** The finding's own place, then those of its cause and its path. */
  static List<Location> of(Diagnostic finding) {
    Stream<Location> evidence =
        remarks(finding).flatMap(remark -> Stream.ofNullable(remark.location()));
    return Stream.concat(Stream.of(finding.location()), evidence).toList();
  }

  /** What the task does, or else the last step of the finding's own path that is in the sources. */
  static Optional<Watch> effectOf(Diagnostic finding) {
    return finding.path().stream()
        .takeWhile(step -> !Steps.isOtherEnd(step.text()))
        .filter(step -> step.location() != null)
        .reduce((earlier, later) -> later)
        .map(step -> Watch.of(Objects.requireNonNull(step.location()), step.text()));
  }

  static List<Location> steps(Diagnostic finding, String words) {
    return finding.path().stream()
        .filter(step -> step.text().startsWith(words))
        .map(Remark::location)
        .filter(Objects::nonNull)
        .toList();
  }

  /** All that a verdict on the finding may ask about. */
  static Stream<Watch> watches(Diagnostic finding) {
    if (!Symptoms.PROBED.contains(finding.rule()) && !Symptoms.THROWING.contains(finding.rule())) {
      return Stream.of();
    }
    Stream<Location> lines =
        Stream.of(
                List.of(finding.location()),
                steps(finding, Steps.READ_TOO_EARLY),
                steps(finding, Steps.DRAINED_BY))
            .flatMap(List::stream);
    return Stream.concat(effectOf(finding).stream(), lines.map(place -> Watch.of(place, "")));
  }

  static boolean touch(Diagnostic finding, List<Frame> frames) {
    return of(finding).stream()
        .anyMatch(spot -> frames.stream().anyMatch(frame -> frame.isAt(spot)));
  }

  /** Whether the message or the path has this word. */
  static boolean name(Diagnostic finding, String word) {
    return Stream.concat(Stream.of(finding.message()), remarks(finding).map(Remark::text))
        .flatMap(text -> Stream.of(text.split("[^\\p{L}\\p{N}_]+")))
        .anyMatch(word::equals);
  }

  private static Stream<Remark> remarks(Diagnostic finding) {
    return Stream.concat(Stream.ofNullable(finding.cause()), finding.path().stream());
  }
}
