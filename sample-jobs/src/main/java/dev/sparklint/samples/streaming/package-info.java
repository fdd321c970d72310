/** Streaming jobs that repeat a batch or hoard state, each beside its fix. */
@NullMarked
package dev.sparklint.samples.streaming;

import org.jspecify.annotations.NullMarked;
