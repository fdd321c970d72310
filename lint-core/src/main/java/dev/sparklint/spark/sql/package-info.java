/** Finds SQL text, parses it with Spark's grammar and reads it as plans. */
@NullMarked
package dev.sparklint.spark.sql;

import org.jspecify.annotations.NullMarked;
