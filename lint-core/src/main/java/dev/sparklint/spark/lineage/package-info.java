/** Which actions run which transformations, and how often. */
@NullMarked
package dev.sparklint.spark.lineage;

import org.jspecify.annotations.NullMarked;
