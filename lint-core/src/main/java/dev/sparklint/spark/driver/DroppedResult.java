package dev.sparklint.spark.driver;

import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;

/**
 * A lazy result that nothing uses.
 *
 * @param call the transformation that made it
 * @param named whether it was put in a variable that is never read
 */
public record DroppedResult(Origin.Call call, Site statement, boolean named) {}
