/** What Spark ships: each function, traced as a task, and each piece of data. */
@NullMarked
package dev.sparklint.spark.shipping;

import org.jspecify.annotations.NullMarked;
