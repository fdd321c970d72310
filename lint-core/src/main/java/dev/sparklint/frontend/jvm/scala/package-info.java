/**
 * Lowers the class files of scalac 2.12 and 2.13 to {@code ir}, undoing the compiler's encodings so
 * that the analysis sees what the source says.
 */
@NullMarked
package dev.sparklint.frontend.jvm.scala;

import org.jspecify.annotations.NullMarked;
