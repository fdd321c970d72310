/**
 * What a shuffle's key can be. RDD keys are read from traced values; Dataset and SQL keys from a
 * small plan of relations and expressions.
 */
@NullMarked
package dev.sparklint.spark.keys;

import org.jspecify.annotations.NullMarked;
