/**
 * Writes out what Lombok would generate as plain Java, so that nothing else needs to know of it.
 * Lombok itself never runs.
 */
@NullMarked
package dev.sparklint.frontend.java.lombok;

import org.jspecify.annotations.NullMarked;
