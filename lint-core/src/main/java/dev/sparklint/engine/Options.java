package dev.sparklint.engine;

import dev.sparklint.catalog.Catalog;
import dev.sparklint.spark.serialization.Serializer;
import java.util.Set;

/**
 * What a team can tell the analysis.
 *
 * @param serializer {@code UNKNOWN} lets the analysis look for it in the code
 * @param hotColumns columns that are known to have hot values
 * @param catalog the team's own entries, which win over the built-in ones
 */
public record Options(Serializer serializer, Set<String> hotColumns, Catalog catalog) {
  public static final Options DEFAULTS = new Options(Serializer.UNKNOWN, Set.of(), Catalog.EMPTY);
}
