/** Whether a value can be written and read back, and what it looks like afterwards. */
@NullMarked
package dev.sparklint.spark.serialization;

import org.jspecify.annotations.NullMarked;
