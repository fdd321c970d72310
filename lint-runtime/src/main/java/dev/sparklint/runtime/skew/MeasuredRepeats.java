package dev.sparklint.runtime.skew;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Remark;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Words what the logs show of repeated work, at the line that the analysis has for it if there is
 * one.
 */
public final class MeasuredRepeats {
  public static final String RULE = "repeated-computation";

  private static final long FEWEST_ROWS = 100_000;
  private static final long SHORTEST_MILLIS = 10_000;

  /** From here on it is a warning although the code shows no costly step. */
  private static final long COSTLY_MILLIS = 60_000;

  private static final int MOST_ACTIONS = 8;

  private MeasuredRepeats() {}

  /** The finding with what the logs show of it, or else as it is. */
  static Finding withEvidence(Finding inCode, Survey survey) {
    return survey.recomputed().stream()
        .flatMap(each -> evidence(each, inCode).stream())
        .max(Recomputed.BY_WORK)
        .map(
            measured ->
                new Finding(
                    inCode.rule(),
                    measured.extraMillis() >= COSTLY_MILLIS ? Level.WARNING : inCode.level(),
                    inCode.place(),
                    inCode.message(),
                    inCode.subject(),
                    inCode.cause(),
                    inCode.path(),
                    measured.log().getFileName()
                        + " shows "
                        + measured.account()
                        + "; "
                        + cost(measured),
                    inCode.advice(),
                    inCode.rewrite(),
                    null,
                    inCode.reach()))
        .orElse(inCode);
  }

  /** Those findings of the analysis that the logs bear out, and then what only the logs show. */
  public static List<Finding> findings(Survey survey, Locator locator, List<Finding> inCode) {
    List<Finding> borneOut =
        inCode.stream()
            .filter(
                each ->
                    survey.recomputed().stream()
                        .anyMatch(measured -> evidence(measured, each).isPresent()))
            .map(each -> withEvidence(each, survey))
            .toList();
    return Stream.concat(borneOut.stream(), onlyInLogs(survey, locator, inCode).stream()).toList();
  }

  static List<Finding> onlyInLogs(Survey survey, Locator locator, List<Finding> inCode) {

    return survey.recomputed().stream()
        .filter(
            each ->
                each.stored()
                    && inCode.stream().noneMatch(finding -> evidence(each, finding).isPresent()))
        .filter(each -> each.rows() >= FEWEST_ROWS || each.extraMillis() >= SHORTEST_MILLIS)
        .sorted(Comparator.comparingLong(Recomputed::extraMillis).reversed())
        .map(each -> finding(each, locator))
        .toList();
  }

  private static Optional<Recomputed> evidence(Recomputed measured, Finding inCode) {
    return inCode.rule().equals(RULE)
        ? measured.forActions(
            inCode.path().stream().map(Remark::of).toList(), inCode.place().member())
        : Optional.empty();
  }

  private static Finding finding(Recomputed measured, Locator locator) {
    Frame call = measured.call();
    List<List<Frame>> actions =
        withoutSharedHelpers(
            measured.passes().stream()
                .map(Recomputed.Pass::action)
                .filter(stack -> !stack.isEmpty())
                .distinct()
                .limit(MOST_ACTIONS)
                .toList());
    List<Step> path =
        actions.stream()
            .map(
                stack ->
                    locator
                        .firstInSources(stack)
                        .map(at -> new Step("action", at))
                        .orElse(new Step("action at " + stack.get(0), null)))
            .distinct()
            .toList();
    Place place =
        Stream.concat(Stream.ofNullable(call).map(List::of), actions.stream())
            .flatMap(stack -> locator.firstInSources(stack).stream())
            .findFirst()
            .orElseGet(() -> new Place(new SourceFile(measured.log(), ""), 0, 0, ""));
    String what =
        call != null
            ? "the RDD of " + call.method() + " at " + call
            : "one input"
                + actions.stream()
                    .findFirst()
                    .map(stack -> " of the action at " + stack.get(0))
                    .orElse("");
    return new Finding(
        RULE,
        measured.extraMillis() >= COSTLY_MILLIS ? Level.WARNING : Level.NOTE,
        place,
        what + (call != null ? " was computed in " : " was read in ") + measured.account(),
        call != null ? call.method() : "input",
        null,
        path,
        cost(measured),
        "call persist() on the last result that the passes share, and unpersist() after the last action");
  }

  /** Actions that one helper runs stand at the calls that tell them apart. */
  private static List<List<Frame>> withoutSharedHelpers(List<List<Frame>> stacks) {
    boolean shared =
        stacks.size() > 1
            && stacks.stream()
                .allMatch(stack -> stack.size() > 1 && stack.get(0).equals(stacks.get(0).get(0)));
    return shared
        ? withoutSharedHelpers(
            stacks.stream().map(stack -> stack.subList(1, stack.size())).toList())
        : stacks;
  }

  private static String cost(Recomputed measured) {
    return "the stages of the further passes took "
        + Amounts.time(measured.extraMillis())
        + " of task time";
  }
}
