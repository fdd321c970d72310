package dev.sparklint.rules.keys;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Site;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that the rules on keys share. */
final class Skew {
  private static final Map<String, String> PYTHON_CONSTANTS =
      Map.of("null", "None", "true", "True", "false", "False");

  private Skew() {}

  /** The shuffles whose key can skew and has a shape of one kind. */
  static <T extends KeyShape> void each(Facts facts, Class<T> kind, BiConsumer<Shuffle, T> action) {
    for (Shuffle shuffle : facts.shuffles()) {
      if (shuffle.canSkew() && kind.isInstance(shuffle.key())) {
        action.accept(shuffle, kind.cast(shuffle.key()));
      }
    }
  }

  static Draft draft(Rule rule, Shuffle shuffle, @Nullable Step why, String message) {
    return draft(rule, shuffle, why, shown -> message);
  }

  static Draft draft(
      Rule rule, Shuffle shuffle, @Nullable Step why, Function<Place, String> message) {
    Shuffle.Grounds grounds = shuffle.grounds();
    Place source = why != null ? why.place() : grounds.count();
    Step before =
        shuffle.key() instanceof KeyShape.Random random ? random.disorder() : grounds.pulled();
    List<Step> path = new ArrayList<>(Stream.of(before, why).filter(Objects::nonNull).toList());
    if (grounds.count() != null && !isOnOneLine(grounds.count(), shuffle.place())) {
      path.add(new Step("the count " + shuffle.partitions(), grounds.count()));
    }
    path.addAll(callsFrom(source, shuffle.site()));
    if (shuffle.isInSql()) {
      path.add(new Step("the call that runs this SQL", shuffle.site().place()));
    }
    if (!path.isEmpty()) {
      path.add(new Step(shuffle.operator(), shuffle.place()));
    }
    return new Draft(rule, shuffle.place(), shuffle.site(), message)
        .inSqlOf(shuffle.site())
        .level(Level.WARNING)
        .assuming(grounds.assumptions())
        .unknownIf(grounds.doubt() != null, String.valueOf(grounds.doubt()))
        .source(source)
        .subject(shuffle.operator() + String.join(",", shuffle.columns()))
        .through(path)
        .consequence(consequence(shuffle));
  }

  private static boolean isOnOneLine(Place first, Place second) {
    return first.file() == second.file() && first.line() == second.line();
  }

  /** The calls that carry a value down from the method in which it was written. */
  private static List<Step> callsFrom(@Nullable Place source, Site site) {
    List<Step> calls = site.callPath();
    for (int i = calls.size() - 1;
        source != null && i >= 0 && !source.member().equals(site.place().member());
        i--) {
      Place call = calls.get(i).place();
      if (call != null && call.file() == source.file() && call.member().equals(source.member())) {
        return calls.subList(i, calls.size());
      }
    }
    return List.of();
  }

  private static String consequence(Shuffle shuffle) {
    boolean join =
        shuffle.kind() == Shuffle.Kind.JOIN || shuffle.kind() == Shuffle.Kind.UNHINTED_JOIN;
    String adaptive =
        shuffle.api() == Shuffle.Api.RDD
            ? "AQE does not apply to RDDs"
            : join
                ? "AQE can split a skewed partition of a sort-merge join, but not on the side that an outer join may leave empty"
                : "AQE does not split this shuffle";
    return (shuffle.kind() == Shuffle.Kind.UNHINTED_JOIN
            ? "unless one side is small enough to broadcast, "
            : "")
        + "the stage waits for its fullest task, and more executors do not split a key; "
        + adaptive
        + "; small local data hides this";
  }

  /** The key of a Python RDD is a value of Python's; that of a DataFrame is SQL's. */
  static String spell(Shuffle shuffle, String value) {
    return shuffle.api() == Shuffle.Api.RDD
        ? Wording.at(shuffle.site()).pick(value, PYTHON_CONSTANTS.getOrDefault(value, value))
        : value;
  }

  /** How to spread the rows, for the operator at hand. */
  static String advice(Shuffle shuffle) {
    Wording wording = Wording.at(shuffle.site());
    return switch (shuffle.kind()) {
      case REPARTITION, SINGLE ->
          "use "
              + (shuffle.isInSql() ? "the hint REPARTITION(n)" : "repartition(n)")
              + " without a key, which deals rows out in turn, or add a column with many values to the key";
      case RANGE -> "add a column with many values to the end of the sort key";
      case GROUP, COMBINING ->
          "use an aggregate that combines first, such as "
              + (shuffle.isInSql()
                  ? "sum() or max_by()"
                  : wording.pick(
                      "reduceByKey() or reduceGroups()",
                      shuffle.api() == Shuffle.Api.RDD
                          ? "reduceByKey() or aggregateByKey()"
                          : "a built-in one in agg()"))
              + ", or widen the key with a salt computed from the row";
      case WINDOW, WHOLE_WINDOW ->
          "partition the window by a wider key, or compute the figure with groupBy() and join it back";
      case JOIN, UNHINTED_JOIN ->
          "broadcast the small side, or add a salt computed from the row and repeat the other side for each salt";
      case PARTITIONER ->
          "spread the keys over all partitions, for example with "
              + wording.pick(
                  "Math.floorMod(key.hashCode(), numPartitions())", "the default partitionFunc");
    };
  }
}
