package dev.sparklint.runtime.confirm;

import dev.sparklint.findings.Diagnostic;
import java.util.List;
import java.util.Locale;

/** What the runs say about one finding, with lines of evidence. */
public record Verdict(Diagnostic finding, Status status, List<String> evidence) {
  static Verdict confirmed(Diagnostic finding, String evidence) {
    return new Verdict(finding, Status.CONFIRMED, List.of(evidence));
  }

  static Verdict notReproduced(Diagnostic finding, String evidence) {
    return new Verdict(finding, Status.NOT_REPRODUCED, List.of(evidence));
  }

  static Verdict notExercised(Diagnostic finding, String evidence) {
    return new Verdict(finding, Status.NOT_EXERCISED, List.of(evidence));
  }

  static Verdict notObservable(Diagnostic finding, String evidence) {
    return new Verdict(finding, Status.NOT_OBSERVABLE, List.of(evidence));
  }

  /** Only the first says that the finding is right, and none says that it is wrong. */
  public enum Status {
    /** It happened. */
    CONFIRMED,
    /** The code ran, the harm would have shown, and it did not. */
    NOT_REPRODUCED,
    /** The code never ran. */
    NOT_EXERCISED,
    /** These runs cannot tell. */
    NOT_OBSERVABLE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
