package dev.sparklint.rules;

import dev.sparklint.findings.Finding;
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
import dev.sparklint.rules.effects.LostUpdateRule;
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
import dev.sparklint.source.SourceFile;
import dev.sparklint.spark.Facts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs every rule and keeps one finding for each mistake. */
public final class Rules {
  public static final List<Rule> ALL =
      List.of(
          new CapturedReceiver(),
          new CapturedValue(),
          new DriverApiInTask(),
          new TransientRead(),
          new UnserializableData(),
          new ExternalEffectInTransformation(),
          new AccumulatorInTransformation(),
          new AccumulatorReadInTask(),
          new LostUpdateRule(),
          new BroadcastMutation(),
          new DiscardedTransformation(),
          new NondeterministicUdf(),
          new ResourcePerRecord(),
          new SharedUnsafeStatic(),
          new ConstantKey(),
          new LowCardinalityKey(),
          new HotDefaultKey(),
          new SinglePartition(),
          new SkewProneColumn(),
          new NondeterministicKey(),
          new UnstableKeyHash(),
          new DriverInitializedStatic(),
          new DriverLocalResource(),
          new HardcodedMaster(),
          new VersionMismatch());

  private record Spot(String rule, SourceFile file, int start) {}

  private Rules() {}

  public static List<Finding> check(Facts facts) {
    Map<Spot, Finding> found = new LinkedHashMap<>();
    for (Rule rule : ALL) {
      rule.check(
          facts, finding -> found.merge(spot(finding.rule(), finding), finding, Rules::stronger));
    }
    List<Finding> kept = new ArrayList<>();
    for (Rule rule : ALL) {
      found.values().stream()
          .filter(
              finding ->
                  finding.rule().equals(rule.id())
                      && facts.module().checked().contains(finding.place().file()))
          .filter(
              finding ->
                  rule.yieldsTo().stream()
                      .noneMatch(other -> found.containsKey(spot(other, finding))))
          .forEach(kept::add);
    }
    return kept;
  }

  private static Spot spot(String rule, Finding finding) {
    return new Spot(rule, finding.place().file(), finding.place().start());
  }

  private static Finding stronger(Finding first, Finding second) {
    return second.level().compareTo(first.level()) > 0 ? second : first;
  }
}
