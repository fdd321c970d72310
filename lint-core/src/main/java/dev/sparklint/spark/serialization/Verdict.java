package dev.sparklint.spark.serialization;

import dev.sparklint.ir.Program;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Whether a value serializes.
 *
 * @param culprit the end of the path to what does not, or to what could not be decided
 * @param problem what is wrong with the culprit, as a clause
 * @param failsOnRead whether it is written well, and only reading it back fails
 */
public record Verdict(Answer answer, @Nullable Link culprit, String problem, boolean failsOnRead) {
  public static final Verdict YES = new Verdict(Answer.YES, null, "", false);

  /** The answers, best first. */
  public enum Answer {
    YES,
    UNKNOWN,
    NO
  }

  static Verdict no(Link culprit, String problem) {
    return new Verdict(Answer.NO, culprit, problem, false);
  }

  static Verdict unreadable(Link culprit, String problem) {
    return new Verdict(Answer.NO, culprit, problem, true);
  }

  static Verdict unknown(Link culprit, String problem) {
    return new Verdict(Answer.UNKNOWN, culprit, problem, false);
  }

  public boolean fails() {
    return answer == Answer.NO;
  }

  /** The worse of the two; {@code next} is not asked once this one fails. */
  public Verdict and(Supplier<Verdict> next) {
    if (fails()) {
      return this;
    }
    Verdict other = next.get();
    return other.answer.compareTo(answer) > 0 ? other : this;
  }

  public List<Link> path() {
    return culprit == null ? List.of() : culprit.fromRoot();
  }

  public List<Step> describe(Program program) {
    return path().stream().map(link -> link.describe(program)).toList();
  }
}
