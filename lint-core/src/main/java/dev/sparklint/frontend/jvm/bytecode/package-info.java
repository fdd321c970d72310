/**
 * Lowers the class files of javac and of scalac 2.12 and 2.13 to {@code ir}, undoing the compilers'
 * encodings so that the analysis sees what the source says.
 */
@NullMarked
package dev.sparklint.frontend.jvm.bytecode;

import org.jspecify.annotations.NullMarked;
