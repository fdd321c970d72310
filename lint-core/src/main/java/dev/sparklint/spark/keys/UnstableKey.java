package dev.sparklint.spark.keys;

import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Origin;
import java.util.List;

/**
 * An RDD key whose hash differs between JVMs; {@code path} leads from the key to the part that
 * does.
 */
public record UnstableKey(Origin.Call shuffle, String problem, List<Step> path, String advice) {}
