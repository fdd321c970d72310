package dev.sparklint.runtime.skew;

import dev.sparklint.Evidence;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Reach;
import dev.sparklint.report.Summary;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.Reading;
import dev.sparklint.runtime.events.ShuffleSource.Exchange;
import dev.sparklint.runtime.events.ShuffleSource.RddCall;
import dev.sparklint.runtime.skew.Survey.Repeated;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a survey's hot stages as findings. */
public final class MeasuredSkew {
  /** An action often lies in a helper, whose callers tell its queries apart. */
  private static final int MOST_CALLERS = 2;

  private MeasuredSkew() {}

  /**
   * One finding for each shuffle, the costliest first. One that the sources do not hold stands at
   * its log.
   */
  public static List<Finding> findings(Survey survey, Locator locator) {
    Map<Object, Repeated> byShuffle = new LinkedHashMap<>();
    for (Repeated stage : survey.hot()) {
      List<Place> calls = locator.candidates(stage.worst().source());
      byShuffle.merge(calls.size() == 1 ? calls : stage, stage, Repeated::plus);
    }
    return byShuffle.values().stream()
        .sorted(
            Comparator.comparing((Repeated each) -> each.worst().isUnfinished())
                .thenComparingLong(Repeated::savedMillis)
                .reversed())
        .map(stage -> finding(stage, locator))
        .toList();
  }

  private static Finding finding(Repeated repeated, Locator locator) {
    HotStage stage = repeated.worst();
    List<Place> calls = locator.candidates(stage.source());
    List<Frame> stack =
        stage.source() instanceof Exchange exchange && !exchange.action().isEmpty()
            ? exchange.action()
            : stage.action();
    Optional<Place> action = locator.firstInSources(stack);

    List<Step> path = new ArrayList<>();
    String doubt = "";
    if (calls.size() > 1) {
      doubt = "; the log cannot tell which of " + calls.size() + " calls made it";
      calls.forEach(
          call -> path.add(new Step(path.isEmpty() ? "either this call" : "or this one", call)));
    } else {
      path.add(new Step(shuffleOf(stage), calls.stream().findFirst().orElse(null)));
      if (calls.isEmpty() && !stack.isEmpty() && !(stage.source() instanceof RddCall)) {
        doubt =
            (stage.reads().top().records() > 0
                    ? "; the shuffle is upstream of the action at "
                    : "; it runs for the action at ")
                + stack.get(0);
      } else if (!calls.isEmpty() && locator.isGuess(stage.source(), calls.get(0))) {
        doubt = "; only the key's name leads to this call";
      }
    }
    for (Frame frame : stack.subList(0, Math.min(stack.size(), MOST_CALLERS))) {
      String step = frame.equals(stack.get(0)) ? "action" : "called";
      path.add(
          locator
              .firstInSources(List.of(frame))
              .map(at -> new Step(step, at))
              .orElse(new Step(step + " at " + frame, null)));
    }
    path.add(new Step("stage " + stage.id() + " in " + stage.log().getFileName(), null));

    Place place =
        calls.stream()
            .findFirst()
            .or(() -> action)
            .orElseGet(() -> new Place(new SourceFile(stage.log(), ""), 0, 0, ""));
    return new Finding(
        Evidence.RULE,
        Level.WARNING,
        place,
        message(stage) + doubt,
        subjectOf(stage),
        null,
        path,
        consequence(repeated),
        SkewAdvice.of(stage),
        null,
        stage.chart(),
        Reach.NONE);
  }

  private static String message(HotStage stage) {
    String amount = Amounts.count(stage.reads().most()) + " " + stage.chart().unit();
    if (stage.kind() == HotStage.Kind.ALONE) {
      return "a whole stage ran on one task, for "
          + Amounts.time(stage.reads().top().millis())
          + (stage.reads().most() > 0 ? " and " + amount + " of " + shuffleOf(stage) : "");
    }
    String task =
        !stage.isUnfinished()
            ? "one task read "
            : "a task that never succeeded had to read at least ";
    return task + amount + ", " + stage.reads().share() + " of " + shuffleOf(stage);
  }

  private static String shuffleOf(HotStage stage) {
    if (stage.source() instanceof RddCall rdd) {
      return "the shuffle of " + rdd.callSite().method() + " at " + rdd.callSite();
    }
    if (stage.source() instanceof Exchange exchange) {
      String key =
          exchange.columns().isEmpty() ? "" : " on " + String.join(", ", exchange.columns());
      return "the "
          + exchange.partitioning().replace("single", "single-partition")
          + " shuffle"
          + key;
    }
    return stage.reads().top().records() > 0
        ? "a shuffle that the log does not describe"
        : "its input";
  }

  private static String subjectOf(HotStage stage) {
    return stage.source() instanceof RddCall rdd ? rdd.callSite().method() : shuffleOf(stage);
  }

  private static String consequence(Repeated repeated) {
    HotStage stage = repeated.worst();
    Spread reads = stage.reads();
    Reading reading = stage.branch().reading();
    List<String> clauses = new ArrayList<>();
    clauses.add(
        stage.isUnfinished()
            ? "the job did not get past this task"
            : "an even spread would have saved about " + Amounts.time(repeated.savedMillis()));
    if (stage.kind() == HotStage.Kind.HOT_AMONG_MERGED && reading != null) {
      clauses.add(
          "AQE merged the %s partitions into %s, and this one is too large to come from even ones"
              .formatted(
                  Amounts.count(reading.partitions()),
                  Summary.count(stage.branch().size(), "task")));
    } else if (stage.kind() == HotStage.Kind.HOT_PARTITION && !stage.isUnfinished()) {
      clauses.add(
          "the other %s tasks read %s to %s; this one ran %s, a typical one %s"
              .formatted(
                  Amounts.count(stage.chart().tasks() - 1L),
                  Amounts.count(reads.least()),
                  Amounts.count(reads.second()),
                  Amounts.time(reads.top().runMillis()),
                  Amounts.time(stage.time().typical())));
    }
    if (repeated.times() > 1) {
      clauses.add("this is the worst of " + repeated.times() + " such stages");
    }
    clauses.add(
        "more executors do not "
            + (stage.kind() == HotStage.Kind.ALONE ? "help one task" : "split a key"));
    return String.join("; ", clauses);
  }
}
