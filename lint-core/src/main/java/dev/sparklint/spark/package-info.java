/**
 * What watches the trace of one root, a package for each question. Nothing here outlives the root
 * but what is the same whoever asks, and nothing chooses a level or gives advice.
 */
@NullMarked
package dev.sparklint.spark;

import org.jspecify.annotations.NullMarked;
