package dev.sparklint.runtime.skew;

import dev.sparklint.Evidence;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Reach;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.ShuffleSource.Exchange;
import dev.sparklint.runtime.events.ShuffleSource.RddCall;
import dev.sparklint.runtime.skew.Survey.Repeated;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a survey's hot stages as findings. */
public final class MeasuredSkew {
  private MeasuredSkew() {}

  /** One finding for each shuffle. One that the sources do not hold stands at its log. */
  public static List<Finding> findings(Survey survey, Locator locator) {
    Map<Object, Repeated> byShuffle = new LinkedHashMap<>();
    for (Repeated stage : survey.hot()) {
      List<Place> calls = locator.candidates(stage.worst().source());
      byShuffle.merge(calls.isEmpty() ? stage : calls, stage, Repeated::plus);
    }
    return byShuffle.values().stream().map(stage -> finding(stage, locator)).toList();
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
        doubt = "; the shuffle is upstream of the action at " + stack.get(0);
      }
    }
    if (!stack.isEmpty()) {
      path.add(
          action
              .map(at -> new Step("action", at))
              .orElse(new Step("action at " + stack.get(0), null)));
    }
    path.add(new Step("stage " + stage.id() + " in " + stage.log().getFileName(), null));

    Place place =
        calls.stream()
            .findFirst()
            .or(() -> action)
            .orElseGet(() -> new Place(new SourceFile(stage.log(), ""), 0, 0, ""));
    String message =
        "one task read %s %s, %s of %s%s"
            .formatted(
                Amounts.count(stage.reads().most()),
                stage.chart().unit(),
                stage.reads().share(),
                shuffleOf(stage),
                doubt);
    return new Finding(
        Evidence.RULE,
        Level.WARNING,
        place,
        message,
        subjectOf(stage),
        null,
        path,
        consequence(repeated),
        advice(stage),
        null,
        stage.chart(),
        Reach.NONE);
  }

  private static String shuffleOf(HotStage stage) {
    if (stage.source() instanceof RddCall rdd) {
      return "the shuffle of " + rdd.callSite().method() + " at " + rdd.callSite();
    }
    if (stage.source() instanceof Exchange exchange) {
      String key =
          exchange.columns().isEmpty() ? "" : " on " + String.join(", ", exchange.columns());
      return "the " + exchange.partitioning() + " shuffle" + key;
    }
    return "a shuffle that the log does not describe";
  }

  private static String subjectOf(HotStage stage) {
    return stage.source() instanceof RddCall rdd ? rdd.callSite().method() : shuffleOf(stage);
  }

  private static String consequence(Repeated repeated) {
    HotStage stage = repeated.worst();
    Spread reads = stage.reads();
    return "the other %s tasks read %s to %s; this one ran %s, a typical one %s%s; more executors do not split a key"
        .formatted(
            Amounts.count(stage.chart().tasks() - 1L),
            Amounts.count(reads.least()),
            Amounts.count(reads.second()),
            Amounts.time(reads.top().runMillis()),
            Amounts.time(stage.time().typical()),
            repeated.times() > 1
                ? "; this is the worst of " + repeated.times() + " such stages"
                : "");
  }

  private static String advice(HotStage stage) {
    if (stage.source() instanceof Exchange exchange) {
      return exchange.requested()
          ? "widen the key or add a salt computed from the row, or repartition by number alone; AQE does not split a repartition"
          : "count the rows for each key to find the hot one, then handle it apart or add a salt computed from the row; AQE can split it in a join, but not in a window or a group";
    }
    return "combine before the shuffle, as reduceByKey and aggregateByKey do, or add a salt computed from the record";
  }
}
