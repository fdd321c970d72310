/** One package for each kind of input, and the little that they share. */
@NullMarked
package dev.sparklint.frontend;

import org.jspecify.annotations.NullMarked;
