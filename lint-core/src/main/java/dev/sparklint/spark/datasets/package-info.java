/** Reads traced calls of the Dataset API as plans. */
@NullMarked
package dev.sparklint.spark.datasets;

import org.jspecify.annotations.NullMarked;
