/** Jobs that give wrong data or lose it, each beside its fix. */
@NullMarked
package dev.sparklint.samples.results;

import org.jspecify.annotations.NullMarked;
