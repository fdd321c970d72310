package dev.sparklint.spark.serialization;

import dev.sparklint.facts.Verdict.Answer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Verdict} in the making, on the tracer's values.
 *
 * @param culprit the end of the path to what fails, or to what could not be decided
 */
record Judgement(Answer answer, @Nullable Edge culprit, String problem) {
  static final Judgement YES = new Judgement(Answer.YES, null, "");

  static Judgement no(Edge culprit, String problem) {
    return new Judgement(Answer.NOT_WRITTEN, culprit, problem);
  }

  static Judgement unreadable(Edge culprit, String problem) {
    return new Judgement(Answer.NOT_READ_BACK, culprit, problem);
  }

  static Judgement unknown(Edge culprit, String problem) {
    return new Judgement(Answer.UNKNOWN, culprit, problem);
  }

  boolean fails() {
    return answer.fails();
  }

  /** The worse of the two; {@code next} is not asked once this one fails. */
  Judgement and(Supplier<Judgement> next) {
    if (fails()) {
      return this;
    }
    Judgement other = next.get();
    return other.answer.compareTo(answer) > 0 ? other : this;
  }

  List<Edge> path() {
    return culprit == null ? List.of() : culprit.fromRoot();
  }
}
