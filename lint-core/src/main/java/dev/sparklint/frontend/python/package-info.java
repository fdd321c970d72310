/** Parses Python files and notebooks, and lowers them to {@code ir}. */
@NullMarked
package dev.sparklint.frontend.python;

import org.jspecify.annotations.NullMarked;
