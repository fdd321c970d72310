/** Reads class files with ASM. */
@NullMarked
package dev.sparklint.frontend.jvm;

import org.jspecify.annotations.NullMarked;
