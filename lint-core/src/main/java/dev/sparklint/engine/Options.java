package dev.sparklint.engine;

import dev.sparklint.catalog.Catalog;
import dev.sparklint.facts.Serializer;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Rules;
import java.util.List;
import java.util.Set;

/**
 * What a team can tell the analysis.
 *
 * @param serializer {@code UNKNOWN} lets the analysis look for it in the code
 * @param rules those that are on
 * @param catalog the team's own entries, which win over the built-in ones
 * @param threads how many jobs are traced at once, which changes no result
 */
public record Options(Serializer serializer, List<Rule> rules, Catalog catalog, int threads) {
  public static final Options DEFAULTS =
      new Options(Serializer.UNKNOWN, Rules.all(Set.of()), Catalog.EMPTY);

  /** With a thread for each core. */
  public Options(Serializer serializer, List<Rule> rules, Catalog catalog) {
    this(serializer, rules, catalog, Runtime.getRuntime().availableProcessors());
  }
}
