/** Pairs the project's Scala sources with their class files. */
@NullMarked
package dev.sparklint.frontend.jvm.scala;

import org.jspecify.annotations.NullMarked;
