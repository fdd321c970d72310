/** Whether a function that merges partial results gives the same however they are cut. */
@NullMarked
package dev.sparklint.spark.merges;

import org.jspecify.annotations.NullMarked;
