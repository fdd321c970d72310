/**
 * Follows values through the project's code by running it on symbols. This is the one place that
 * walks method bodies; other analyses watch it as an {@link dev.sparklint.trace.Observer}.
 */
@NullMarked
package dev.sparklint.trace;

import org.jspecify.annotations.NullMarked;
