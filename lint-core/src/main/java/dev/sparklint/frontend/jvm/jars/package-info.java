/** Finds the classes of the jars that calls are followed into, and reads as few as it can. */
@NullMarked
package dev.sparklint.frontend.jvm.jars;

import org.jspecify.annotations.NullMarked;
