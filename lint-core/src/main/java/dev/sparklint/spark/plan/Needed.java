package dev.sparklint.spark.plan;

import dev.sparklint.source.Quote;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The columns that a consumer reads; Spark computes no others.
 *
 * @param rest whether it also reads all that are neither named nor left out
 */
record Needed(Set<String> named, boolean rest, Set<String> leftOut) {
  static final Needed ALL = new Needed(Set.of(), true, Set.of());
  static final Needed NONE = new Needed(Set.of(), false, Set.of());

  boolean includes(String column) {
    return named.contains(column) || (rest && !leftOut.contains(column));
  }

  /** With those that the expressions read. */
  Needed plus(List<Expr> expressions) {
    Set<String> more = new HashSet<>(named);
    for (Expr part : Expr.everythingIn(expressions)) {
      if (part instanceof Expr.Unknown
          || (part instanceof Expr.Name name && name.name().contains(Quote.HOLE))) {
        return ALL;
      } else if (part instanceof Expr.Name name) {
        more.add(name.name());
        Optional.ofNullable(name.alias()).ifPresent(more::add);
      } else if (part instanceof Expr.Star) {
        return ALL;
      }
    }
    more.removeIf(column -> rest && !leftOut.contains(column));
    return new Needed(more, rest, leftOut);
  }

  /** The same without what an unknown part may read. */
  Needed withKnown(List<Expr> expressions) {
    return plus(
        Expr.everythingIn(expressions).stream()
            .filter(
                part ->
                    part.equals(Expr.Star.ALL)
                        || (part instanceof Expr.Name name && !name.name().contains(Quote.HOLE)))
            .toList());
  }

  /** Below an operator that makes or drops these columns, and may pass on the others. */
  Needed below(Set<String> own, boolean passesOthers) {
    Set<String> still = new HashSet<>(named);
    still.removeAll(own);
    Set<String> without = new HashSet<>(leftOut);
    without.addAll(own);
    return rest && passesOthers
        ? new Needed(still, true, without)
        : new Needed(still, false, Set.of());
  }
}
