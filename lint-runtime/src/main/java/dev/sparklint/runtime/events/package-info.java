/**
 * Streams Spark's event logs into stages and failures. Of the settings, only a few numbers are
 * kept.
 */
@NullMarked
package dev.sparklint.runtime.events;

import org.jspecify.annotations.NullMarked;
