/** Jobs that take a recipe for its result, each beside its fix. */
@NullMarked
package dev.sparklint.samples.laziness;

import org.jspecify.annotations.NullMarked;
