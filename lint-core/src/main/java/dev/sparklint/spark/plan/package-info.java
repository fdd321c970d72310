/** The one model of Datasets and SQL: what each column holds, and which shuffles Spark plans. */
@NullMarked
package dev.sparklint.spark.plan;

import org.jspecify.annotations.NullMarked;
