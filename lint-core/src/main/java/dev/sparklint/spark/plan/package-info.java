/** A small query plan, built from Dataset calls and from SQL text alike. */
@NullMarked
package dev.sparklint.spark.plan;

import org.jspecify.annotations.NullMarked;
