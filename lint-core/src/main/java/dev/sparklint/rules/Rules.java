package dev.sparklint.rules;

import dev.sparklint.facts.Build;
import dev.sparklint.facts.Facts;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.closure.CapturedReceiver;
import dev.sparklint.rules.closure.CapturedValue;
import dev.sparklint.rules.closure.DriverApiInTask;
import dev.sparklint.rules.closure.TransientRead;
import dev.sparklint.rules.closure.UnserializableData;
import dev.sparklint.rules.cluster.DriverInitializedStatic;
import dev.sparklint.rules.cluster.DriverLocalResource;
import dev.sparklint.rules.cluster.HardcodedMaster;
import dev.sparklint.rules.cluster.VersionMismatch;
import dev.sparklint.rules.effects.AccumulatorInTransformation;
import dev.sparklint.rules.effects.AccumulatorReadInTask;
import dev.sparklint.rules.effects.BroadcastMutation;
import dev.sparklint.rules.effects.DiscardedTransformation;
import dev.sparklint.rules.effects.ExternalEffectInTransformation;
import dev.sparklint.rules.effects.LostUpdate;
import dev.sparklint.rules.effects.NondeterministicUdf;
import dev.sparklint.rules.effects.ResourcePerRecord;
import dev.sparklint.rules.effects.SharedUnsafeStatic;
import dev.sparklint.rules.keys.ConstantKey;
import dev.sparklint.rules.keys.HotDefaultKey;
import dev.sparklint.rules.keys.LowCardinalityKey;
import dev.sparklint.rules.keys.NondeterministicKey;
import dev.sparklint.rules.keys.SinglePartition;
import dev.sparklint.rules.keys.SkewProneColumn;
import dev.sparklint.rules.keys.UnstableKeyHash;
import dev.sparklint.rules.laziness.ClosedBeforeUse;
import dev.sparklint.rules.laziness.IneffectiveCache;
import dev.sparklint.rules.laziness.InputOverwritten;
import dev.sparklint.rules.laziness.NondeterministicReuse;
import dev.sparklint.rules.laziness.RepeatedComputation;
import dev.sparklint.rules.results.AliasedRecord;
import dev.sparklint.rules.results.CopiedRandomState;
import dev.sparklint.rules.results.IteratorConsumedTwice;
import dev.sparklint.rules.results.LateBoundClosure;
import dev.sparklint.rules.results.PartitionDependentResult;
import dev.sparklint.rules.results.SharedResourceClosed;
import dev.sparklint.rules.results.UdfReturnType;
import dev.sparklint.rules.results.UnflushedWriter;
import dev.sparklint.rules.streaming.NonIdempotentBatch;
import dev.sparklint.rules.streaming.UnboundedState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs the rules that are on, each apart, and keeps one draft for each mistake of a job. */
public final class Rules {
  /**
   * What the rules make of one job or build.
   *
   * @param failures a clause for each rule that broke down
   */
  public record Judged(List<Draft> drafts, List<String> failures) {}

  private final List<Rule> rules;

  public Rules(List<Rule> rules) {
    this.rules = rules;
  }

  /** {@code hotColumns} are those that the settings name as having hot values. */
  public static List<Rule> all(Set<String> hotColumns) {
    return List.of(
        new CapturedReceiver(),
        new CapturedValue(),
        new DriverApiInTask(),
        new TransientRead(),
        new UnserializableData(),
        new ExternalEffectInTransformation(),
        new AccumulatorInTransformation(),
        new AccumulatorReadInTask(),
        new LostUpdate(),
        new BroadcastMutation(),
        new DiscardedTransformation(),
        new NondeterministicUdf(),
        new ResourcePerRecord(),
        new SharedUnsafeStatic(),
        new RepeatedComputation(),
        new IneffectiveCache(),
        new NondeterministicReuse(),
        new InputOverwritten(),
        new ClosedBeforeUse(),
        new AliasedRecord(),
        new PartitionDependentResult(),
        new IteratorConsumedTwice(),
        new SharedResourceClosed(),
        new UnflushedWriter(),
        new CopiedRandomState(),
        new UdfReturnType(),
        new LateBoundClosure(),
        new NonIdempotentBatch(),
        new UnboundedState(),
        new ConstantKey(),
        new LowCardinalityKey(),
        new HotDefaultKey(),
        new SinglePartition(),
        new SkewProneColumn(hotColumns),
        new NondeterministicKey(),
        new UnstableKeyHash(),
        new DriverInitializedStatic(),
        new DriverLocalResource(),
        new HardcodedMaster(),
        new VersionMismatch());
  }

  public Judged check(Facts facts) {
    Judged judged = check((rule, report) -> rule.check(facts, report));
    if (facts.job().is(Facts.Job.Mark.UNCALLED)) {
      judged
          .drafts()
          .forEach(draft -> draft.dormant("nothing calls " + facts.job().root().display()));
    } else if (Demos.isSpared(facts)) {
      judged.drafts().stream()
          .filter(draft -> draft.rule().sparesDemos() && draft.level() == Level.WARNING)
          .forEach(draft -> draft.dormant("the job looks like a demo"));
    }
    return judged;
  }

  public Judged check(Build build) {
    return check((rule, report) -> rule.check(build, report));
  }

  private Judged check(BiConsumer<Rule, Consumer<Draft>> run) {
    List<Draft> drafts = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (Rule rule : rules) {
      List<Draft> own = new ArrayList<>();
      try {
        run.accept(rule, own::add);
      } catch (RuntimeException | StackOverflowError e) {
        failures.add("the rule " + rule.id() + " failed (" + e + ")");
      }
      drafts.addAll(
          strongest(
              strongest(own, Draft::mistake),
              draft -> Arrays.asList(draft.spot(), draft.calls(), draft.source())));
    }
    Set<Draft.Spot> taken =
        drafts.stream()
            .filter(draft -> draft.gap() == null)
            .map(Draft::spot)
            .collect(Collectors.toSet());
    drafts.removeIf(
        draft ->
            draft.rule().yieldsTo().stream()
                .anyMatch(
                    other ->
                        taken.contains(
                            new Draft.Spot(other, draft.place().file(), draft.place().start()))));
    return new Judged(drafts, failures);
  }

  private static Collection<Draft> strongest(
      Collection<Draft> drafts, Function<Draft, Object> key) {
    return drafts.stream()
        .collect(
            Collectors.toMap(
                key, draft -> draft, BinaryOperator.maxBy(Draft.STRENGTH), LinkedHashMap::new))
        .values();
  }
}
