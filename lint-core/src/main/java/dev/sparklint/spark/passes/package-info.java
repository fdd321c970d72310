/** Which actions run a piece of lineage, how often, and what is cached at that moment. */
@NullMarked
package dev.sparklint.spark.passes;

import org.jspecify.annotations.NullMarked;
