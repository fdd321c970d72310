/** What is particular to PySpark: where jobs start, and when functions are pickled. */
@NullMarked
package dev.sparklint.spark.python;

import org.jspecify.annotations.NullMarked;
