package dev.sparklint.rules.keys;

import dev.sparklint.findings.Finding;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.keys.UnstableKey;
import dev.sparklint.trace.values.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** An RDD is shuffled by a key whose hash differs between JVMs or between equal objects. */
public final class UnstableKeyHash implements Rule {
  @Override
  public String id() {
    return "unstable-key-hash";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    Set<List<String>> reported = new HashSet<>();
    for (UnstableKey key : facts.driver().shuffles().unstableKeys()) {
      Site site = key.shuffle().site();
      // Later shuffles in one method use the same key, and are the same mistake.
      if (reported.add(List.of(site.place().member(), key.problem()))) {
        report.accept(
            Draft.at(
                    this,
                    facts,
                    site.place(),
                    site,
                    key.shuffle().name()
                        + "() places records by the hash of their key, but "
                        + key.problem())
                .subject(key.problem())
                .through(key.path())
                .consequence(
                    "equal keys go to different partitions, so groups split and joins miss rows, and nothing throws; for an enum, local mode hides this")
                .fix(key.advice()));
      }
    }
  }
}
