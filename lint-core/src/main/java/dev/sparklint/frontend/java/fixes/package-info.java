/**
 * Quick fixes for Java: built from the compiler's bindings, and compiled before they are offered.
 */
@NullMarked
package dev.sparklint.frontend.java.fixes;

import org.jspecify.annotations.NullMarked;
