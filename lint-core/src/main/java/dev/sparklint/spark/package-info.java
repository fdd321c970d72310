/**
 * Answers questions about a program, on the {@code ir} alone. Rules read the answers from {@link
 * dev.sparklint.spark.Facts}.
 */
@NullMarked
package dev.sparklint.spark;

import org.jspecify.annotations.NullMarked;
