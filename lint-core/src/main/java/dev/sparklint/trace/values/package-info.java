/** What an expression can be: a constant, one object with its origin, or either of two. */
@NullMarked
package dev.sparklint.trace.values;

import org.jspecify.annotations.NullMarked;
