/** Loads Java sources with Spoon, one method at a time, and lowers them to the {@code ir}. */
@NullMarked
package dev.sparklint.frontend.java;

import org.jspecify.annotations.NullMarked;
