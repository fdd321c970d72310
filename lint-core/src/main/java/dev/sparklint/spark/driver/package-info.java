/** Traces the driver's code from its entry points, and keeps track of who runs what. */
@NullMarked
package dev.sparklint.spark.driver;

import org.jspecify.annotations.NullMarked;
