package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.UnstableKey;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import java.util.function.Consumer;

/** An RDD is shuffled by a key whose hash differs between JVMs or between equal objects. */
public final class UnstableKeyHash implements Rule {
  @Override
  public String id() {
    return "unstable-key-hash";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (UnstableKey key : facts.unstableKeys()) {
      Site site = key.site();
      String problem = problem(key);
      report.accept(
          new Draft(
                  this,
                  site.place(),
                  site,
                  key.operator() + "() places records by the hash of their key, but " + problem)
              // Later shuffles in one method use the same key, and are the same mistake.
              .oncePer(site.caller(), site.place().member(), problem)
              .subject(problem)
              .through(key.path())
              .consequence(
                  "equal keys go to different partitions, so groups split and joins miss rows, and nothing throws; for an enum, local mode hides this",
                  "each object is a key of its own, so groups split and joins miss rows; nothing throws, in local mode or on a cluster")
              .fix(
                  advice(key),
                  "use a tuple of its fields, or make " + key.type() + " a frozen dataclass"));
    }
  }

  private static String problem(UnstableKey key) {
    return switch (key.reason()) {
      case ARRAY -> "an array's hash is its identity";
      case ENUM -> "the hash of the enum " + key.type() + " differs between JVMs";
      case NO_HASH_CODE ->
          key.type() + Wording.at(key.site()).pick(" has no hashCode()", " defines no __hash__()");
    };
  }

  private static String advice(UnstableKey key) {
    return switch (key.reason()) {
      case ARRAY -> "use a List, a String or a wrapper with hashCode() and equals()";
      case ENUM -> "use its name() or ordinal() in the key and in hashCode()";
      case NO_HASH_CODE ->
          "give " + key.type() + " hashCode() and equals(), or use a tuple of its fields";
    };
  }
}
