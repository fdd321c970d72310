package dev.sparklint.runtime.skew;

import dev.sparklint.findings.Location;
import dev.sparklint.findings.Remark;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Steps;
import dev.sparklint.runtime.events.Frame;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A source or a lineage that several stages computed in full.
 *
 * @param call the call that made the RDD; null for a Dataset's scan
 * @param stored whether it is read from storage, as opposed to generated or shuffled
 * @param rows those of one pass
 */
public record Recomputed(
    Path log, @Nullable Frame call, boolean stored, long rows, List<Pass> passes) {
  public static final Comparator<Recomputed> BY_WORK =
      Comparator.comparingInt((Recomputed each) -> each.passes.size())
          .thenComparingLong(Recomputed::rows);

  /** One stage's pass; {@code millis} is the time of all its tasks. */
  public record Pass(int stage, List<Frame> action, long rows, long millis) {}

  /** Equal for each run, batch or round of the same code. */
  Object identity() {
    return Arrays.asList(call, stored, passes.stream().map(Pass::action).distinct().toList());
  }

  Recomputed orCostlier(Recomputed other) {
    return other.passes.size() * other.rows > passes.size() * rows ? other : this;
  }

  /** The task time of all passes but the longest. */
  long extraMillis() {
    return passes.stream().mapToLong(Pass::millis).sum()
        - passes.stream().mapToLong(Pass::millis).max().orElse(0);
  }

  /**
   * Its passes for the actions in a finding's path, if there are several.
   *
   * @param member the finding's; other callers of a helper that holds the action are left out
   */
  public Optional<Recomputed> forActions(List<Remark> path, String member) {
    List<Location> actions =
        path.stream()
            .filter(step -> step.text().startsWith(Steps.RUN_BY))
            .map(Remark::location)
            .filter(Objects::nonNull)
            .toList();
    List<Pass> own =
        passes.stream()
            .filter(
                pass ->
                    pass.action().stream()
                        .anyMatch(frame -> actions.stream().anyMatch(frame::isAt)))
            .toList();
    List<Pass> fromMember =
        own.stream()
            .filter(pass -> pass.action().stream().anyMatch(frame -> frame.isInMember(member)))
            .toList();
    return Optional.of(
            new Recomputed(
                log,
                call,
                stored,
                rows,
                fromMember.isEmpty() || actions.size() > 1 ? own : fromMember))
        .filter(each -> each.passes.size() > 1);
  }

  /** Such as "3 passes over 500 rows, in stages 1, 4 and 7". */
  public String account() {
    List<String> stages =
        passes.stream().map(pass -> String.valueOf(pass.stage())).distinct().toList();
    return "%s passes%s, in stage%s %s"
        .formatted(
            Amounts.count(passes.size()),
            rows > 0 ? " over " + Amounts.count(rows) + " rows" : "",
            stages.size() > 1 ? "s" : "",
            Reruns.listed(stages));
  }
}
